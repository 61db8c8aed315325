/** What the world stores about a tavern. Its purses change with every payment, and are stored apart. */
import * as v from "valibot";
import { MAX_STAKE } from "../../engine/money.js";
import { SKILLS, TEMPERAMENTS } from "../../npc/profile.js";
import { countSchema, idSchema, MAX_NAME_LENGTH, wholeUpTo } from "../../util/schemas.js";
import { roleplaySchema } from "../model/roleplay-state.js";
import { MAX_CLOCK_SECONDS, MAX_CUT, moneySchema, moneyUnit, optionsSchema } from "../model/table.js";

export const MAX_REGULARS = 40;
export const MAX_LINES = 12;
export const MAX_LINE_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 300;
const MAX_PATH_LENGTH = 1000;
const MAX_GAMES = 200;
/** The percentage of a purse that comes back each day, unless the GM says otherwise. */
export const USUAL_REFILL = 10;

const amount = wholeUpTo(MAX_STAKE);
const textUpTo = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.trim(), v.maxLength(max));
const name = v.pipe(textUpTo(MAX_NAME_LENGTH), v.nonEmpty());
const listOf = <S extends v.GenericSchema>(
  item: S,
  max: number,
): v.GenericSchema<v.InferInput<S>[], v.InferOutput<S>[]> =>
  v.pipe(v.array(v.unknown()), v.maxLength(max), v.array(item));

/** The house or a regular. With a `purse` the tavern keeps its coin, and otherwise its actor's sheet does. */
const purseOwner = {
  actor: v.optional(v.string()),
  /** What it starts with, and refills to. */
  purse: v.optional(amount),
};

const regularEntries = {
  ...purseOwner,
  img: v.optional(textUpTo(MAX_PATH_LENGTH)),
  /** Without these, an actor plays by its own profile. */
  skill: v.optional(v.picklist(SKILLS)),
  temperament: v.optional(v.picklist(TEMPERAMENTS)),
  /** Their own table talk. */
  lines: v.optional(listOf(textUpTo(MAX_LINE_LENGTH), MAX_LINES), []),
};

const sharedEntries = {
  name,
  img: v.optional(textUpTo(MAX_PATH_LENGTH)),
  description: v.optional(textUpTo(MAX_DESCRIPTION_LENGTH), ""),
  /** Players may sit down. */
  open: v.optional(v.boolean(), false),
  games: v.pipe(listOf(v.string(), MAX_GAMES), v.nonEmpty()),
  /** By game, the options that its tables start from. */
  options: v.optional(v.record(v.string(), optionsSchema), {}),
  stakes: v.object({ min: amount, max: amount }),
  /** The most that the house and the regulars together may lose in one night. */
  lossLimit: v.nullish(amount, null),
  /** The percentage of each purse that comes back with each day of game time. */
  refill: v.optional(wholeUpTo(100), USUAL_REFILL),
  /** The house rules of its tables. */
  rules: v.optional(
    v.object({
      cut: v.optional(wholeUpTo(MAX_CUT), 0),
      limit: v.nullish(amount, null),
      clock: v.optional(wholeUpTo(MAX_CLOCK_SECONDS), 0),
      roleplay: v.optional(roleplaySchema, {}),
    }),
    {},
  ),
};

/** A tavern as the API, the editor and an exported file give it. */
export const tavernSetupSchema = v.object({
  ...sharedEntries,
  money: v.optional(moneySchema, "chips"),
  house: v.object(purseOwner),
  regulars: v.optional(
    listOf(v.object({ ...regularEntries, id: v.optional(idSchema), name: v.optional(name) }), MAX_REGULARS),
    [],
  ),
});

/** Raising it sets the owner's coin to `purse`, in the same write that changes the tavern. */
const stamp = countSchema;

const regularSchema = v.object({ ...regularEntries, id: idSchema, name: v.string(), stamp });

export const tavernSchema = v.object({
  ...sharedEntries,
  id: idSchema,
  ...moneyUnit,
  house: v.object({ ...purseOwner, stamp }),
  regulars: v.array(regularSchema),
  /** The holders of the characters who may not sit down. */
  barred: v.array(v.string()),
  /**
   * The downtimes whose bars have been set, so that each is set once and an undo can lift it. `holder` is `null` where
   * the bar is not that downtime's to lift, as when the GM has lifted it or set it since.
   */
  downtimeBars: v.optional(v.array(v.object({ entry: v.string(), holder: v.nullable(v.string()) }))),
  /** How many entries the ledger had when the tavern was last opened. The night's losses are among those after. */
  openedAt: countSchema,
});

export type TavernSetup = v.InferOutput<typeof tavernSetupSchema>;
export type Tavern = v.InferOutput<typeof tavernSchema>;
export type Regular = v.InferOutput<typeof regularSchema>;
export type PurseOwner = Regular | Tavern["house"];

/** The id of the wallet that the house or a regular pays from. */
export function holderAt(tavern: Tavern, owner: PurseOwner): string {
  if (owner.purse === undefined && owner.actor !== undefined) return owner.actor;
  return `Tavern.${tavern.id}.${"id" in owner ? owner.id : "the house"}`;
}

/** Names are matched as people type them. */
export function isSameName(one: string, other: string): boolean {
  const key = (text: string): string => text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  return key(one) === key(other);
}
