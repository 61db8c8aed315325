/** What a journal link and a macro do with a tavern. */
import { isRefusal, type Refusal } from "../../engine/message.js";
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { readTaverns } from "../../table/taverns/tavern-slots.js";
import { showTavern } from "../framework/navigation.js";
import { tavernCalled } from "./tavern-link.js";

/** Shows a tavern. For a GM, it first opens it to the players. */
export async function openTavern(idOrName: unknown): Promise<{ tavern: string } | Refusal> {
  const found = tavernCalled(readTaverns(store), typeof idOrName === "string" ? idOrName : "");
  if (isRefusal(found)) return found;
  const tavern = found.id;
  const opens = game.user.isGM && !found.open;
  const refusal = opens ? await session().client.send({ type: "setTavernOpen", tavern, open: true }) : undefined;
  if (!refusal) await showTavern(tavern);
  return refusal ?? { tavern };
}
