/** Saves a tavern to the GM's computer, and adds one from there. */
import * as v from "valibot";
import { storablePortrait } from "../../../competition/competitor.js";
import { isRefusal, refuse, type Message, type Refusal } from "../../../engine/message.js";
import { MAX_STAKE } from "../../../engine/money.js";
import { people } from "../../../foundry/ports/people.js";
import { store } from "../../../foundry/ports/store.js";
import { newId } from "../../../foundry/session.js";
import { recordedCoinage } from "../../../table/ledger/coinages.js";
import { tavernSetupSchema, type PurseOwner, type Tavern } from "../../../table/taverns/tavern.js";
import { truncateName } from "../../../util/truncate-name.js";
import { heldBy, identityOf } from "../regulars.js";
import { saveTavern } from "../tavern-actions.js";
import { fitToWorld } from "./fit-to-world.js";
import { fromFile, MAX_FILE_BYTES, toFile, type ActorRecord, type TavernFile } from "./tavern-file.js";

function actorRecord(tavern: Tavern, owner: PurseOwner): ActorRecord[] {
  const sheet = people.actor(owner.actor ?? "");
  if (!sheet || owner.actor === undefined) return [];
  const { skill, temperament } = sheet.gambler ?? {};
  const held = heldBy(tavern, owner);
  const purse = held && Math.min(MAX_STAKE, held);
  return [{ uuid: owner.actor, img: storablePortrait(sheet.img) ?? undefined, skill, temperament, purse }];
}

export function fileOf(tavern: Tavern): TavernFile {
  const regulars = tavern.regulars.map((one) => ({ ...one, id: undefined, name: truncateName(identityOf(one).name) }));
  return {
    // The schema drops what belongs to this world alone, such as who is barred.
    tavern: v.parse(tavernSetupSchema, { ...tavern, open: false, regulars }),
    actors: [tavern.house, ...tavern.regulars].flatMap((owner) => actorRecord(tavern, owner)),
    coinage: recordedCoinage(store, tavern.coinage),
  };
}

export function exportTavern(tavern: Tavern): void {
  const words = tavern.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["tavern"];
  foundry.utils.saveDataToFile(toFile(fileOf(tavern)), "application/json", `${words.join("-")}.json`);
}

/** Resolves to what the GM should know of the tavern that was added. */
export async function importTavern(file: File): Promise<Message[] | Refusal> {
  if (file.size > MAX_FILE_BYTES) return refuse("TAVERN.Tavern.File.TooLarge", { max: MAX_FILE_BYTES / 1_000_000 });
  const text = await foundry.utils.readTextFromFile(file).catch(() => undefined);
  const read = text === undefined ? refuse("TAVERN.Hall.Import.Unreadable") : fromFile(text);
  const fitted = isRefusal(read) ? read : fitToWorld(read);
  if (isRefusal(fitted)) return fitted;
  const { setup, notes } = fitted;
  const added: Message = { key: "TAVERN.Tavern.File.Imported", args: { tavern: setup.name } };
  return (await saveTavern(newId(), setup)) ?? [added, ...notes];
}
