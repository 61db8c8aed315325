/** What the GM does with a tavern, from the list, the place and the editor alike. */
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { notify, sentence } from "../../foundry/text/messages.js";
import { formatNumber } from "../../foundry/text/numbers.js";
import type { Answer } from "../../table/net/command-sender.js";
import { findTavern, readTaverns } from "../../table/taverns/tavern-slots.js";
import { isSameName, type Tavern, type TavernSetup } from "../../table/taverns/tavern.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import { confirmed } from "../framework/confirm.js";
import { request } from "../framework/requests.js";
import { linkTo } from "./tavern-link.js";

/** Room for the number that is put after a name. */
const NUMBER_LENGTH = 8;

/** The name, with a number after it if it is among `taken`. */
export function unusedName(name: string, taken = readTaverns(store).map((tavern) => tavern.name)): string {
  const stem = name.slice(0, MAX_NAME_LENGTH - NUMBER_LENGTH);
  let unused = name;
  for (let number = 2; taken.some((other) => isSameName(other, unused)); number++)
    unused = sentence({ key: "TAVERN.Tavern.Numbered", args: { name: stem, number: formatNumber(number) } });
  return unused;
}

/** A tavern that another GM deleted meanwhile is saved afresh, so that no work is lost. */
export function saveTavern(tavern: string, setup: TavernSetup): Promise<Answer> {
  return session().client.send({ type: "saveTavern", tavern, isNew: !findTavern(store, tavern), setup });
}

export function setOpen({ id }: Tavern, open: boolean): Promise<boolean> {
  return request({ type: "setTavernOpen", tavern: id, open });
}

export async function deleteTavern({ id, name }: Tavern): Promise<void> {
  if (await confirmed("TAVERN.Confirm.DeleteTavern", { name })) await request({ type: "deleteTavern", tavern: id });
}

/** Foundry's helper works over plain http, where `navigator.clipboard` is missing, but only from the main window. */
export async function copyLink(tavern: Tavern, button: HTMLElement): Promise<void> {
  const link = linkTo(tavern);
  const isCopied = await game.clipboard.copyPlainText(link).then(
    () => button.ownerDocument === document,
    () => false,
  );
  if (isCopied) notify("info", { key: "TAVERN.Tavern.LinkCopied" });
  else notify("warn", { key: "TAVERN.Tavern.LinkNotCopied", args: { link } });
}
