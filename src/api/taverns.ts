/** The part of the API that makes and lists taverns. */
import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../engine/message.js";
import { people } from "../foundry/ports/people.js";
import { store } from "../foundry/ports/store.js";
import { newId, session } from "../foundry/session.js";
import { balanceOf } from "../foundry/wallets/balances.js";
import { keepOmitted } from "../table/taverns/keep-omitted.js";
import { readTavernSetup } from "../table/taverns/read-setup.js";
import { findTavern, readTaverns } from "../table/taverns/tavern-slots.js";
import {
  holderAt,
  type PurseOwner,
  type Regular,
  type Tavern,
  type tavernSetupSchema,
} from "../table/taverns/tavern.js";

export { openTavern } from "../ui/taverns/open-tavern.js";

export type TavernInput = v.InferInput<typeof tavernSetupSchema> & { tavern?: string };

export interface TavernSummary extends Pick<Tavern, "name" | "open" | "money" | "games" | "stakes" | "lossLimit"> {
  tavern: string;
  house: { purse: number };
  regulars: { name: string; purse: number }[];
}

const targetSchema = v.object({ tavern: v.optional(v.string()) });

const purseAt = (tavern: Tavern, owner: PurseOwner): number => balanceOf(holderAt(tavern, owner), tavern.money) ?? 0;
const nameOf = ({ actor = "", name }: Regular): string => people.actor(actor)?.name ?? name;

/** Makes a tavern, or with `tavern` changes that one. */
export async function saveTavern(given: TavernInput): Promise<{ tavern: string } | Refusal> {
  if (!game.user.isGM) return refuse("TAVERN.Refused.GMOnly");
  if (!v.is(targetSchema, given)) return refuse("TAVERN.Tavern.Setup.Kind", { field: "tavern" });
  const before = findTavern(store, given.tavern);
  if (given.tavern !== undefined && !before) return refuse("TAVERN.Tavern.Refused.NoSuchTavern");
  // Read here as well, so that a huge one is never sent.
  const read = readTavernSetup(given, before?.games);
  if (isRefusal(read)) return read;
  const setup = before ? keepOmitted(read, given, before, { nameOf, purseOf: (one) => purseAt(before, one) }) : read;
  const tavern = before?.id ?? newId();
  return (await session().client.send({ type: "saveTavern", tavern, isNew: !before, setup })) ?? { tavern };
}

export function listTaverns(): TavernSummary[] {
  return readTaverns(store).map((tavern) => {
    const { id, name, open, money, games, stakes, lossLimit, house } = tavern;
    const regulars = tavern.regulars.map((regular) => ({ name: nameOf(regular), purse: purseAt(tavern, regular) }));
    const terms = { money, games: [...games], stakes: { ...stakes }, lossLimit };
    return { tavern: id, name, open, ...terms, house: { purse: purseAt(tavern, house) }, regulars };
  });
}
