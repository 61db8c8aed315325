/** Opens the tavern or the table that a journal link describes. A table waits for players, so a click alone moves no coin. */
import { isRefusal } from "../../engine/message.js";
import { showTable } from "../framework/navigation.js";
import { isGranted, request } from "../framework/requests.js";
import { openTavern } from "../taverns/open-tavern.js";
import { linkedTavern } from "../taverns/tavern-link.js";
import { linkCommand } from "./link-command.js";

export async function openLinkedTable(text: string): Promise<void> {
  const tavern = linkedTavern(text);
  if (tavern !== undefined) {
    const opened = await openTavern(tavern);
    if (isRefusal(opened)) isGranted(opened);
    return;
  }
  const command = linkCommand(text);
  if (isRefusal(command)) isGranted(command);
  else if (await request(command, command.money)) await showTable(command.table);
}
