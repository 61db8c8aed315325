/** The `coin` setting: whether money is the system's coin, Item Piles' currencies, fields that the GM has named, or play chips. */
import * as v from "valibot";
import type { Message } from "../../engine/message.js";
import { isCoinName } from "../../money/amount.js";
import { plainName } from "../../money/names.js";
import { at } from "../../util/lists.js";
import { MODULE_ID } from "../module.js";
import { store } from "../ports/store.js";
import { decimalLayout, fieldLayout, type FieldLayout } from "./layout.js";

export const MAX_FIELDS = 6;
const MAX_WORTH = 1_000_000;
/** A key that begins with `-=` or `==` would be an instruction to `update`. */
const PATH = /^(?:system|flags)(?:\.[\p{L}\p{N}_$][\p{L}\p{N}_$-]*)+$/u;

/** No world has played in these systems without a preset. */
const ALWAYS_PRESET = ["dnd5e", "pf2e", "pf1", "shadowdark", "swade", "tormenta20"];

const namedFieldSchema = v.object({
  path: v.string(),
  label: v.string(),
  worth: v.number(),
  spoken: v.boolean(),
  /** Absent unless the GM has typed one. */
  singular: v.optional(v.string()),
});
const choiceSchema = v.object({
  format: v.literal(1),
  source: v.picklist(["preset", "itemPiles", "fields", "chips"]),
  /** The system had a preset when this was saved. Without one, "preset" meant play chips. */
  hadPreset: v.optional(v.boolean()),
  /** Kept while another source is chosen, so that the GM can come back to them. */
  fields: v.pipe(v.array(namedFieldSchema), v.maxLength(MAX_FIELDS)),
  keepsDecimals: v.boolean(),
});

export type CoinChoice = v.InferOutput<typeof choiceSchema>;

/** A value that is damaged, or was written by a newer version, means chips: no sheet is written on a guess. */
function storedChoice(): CoinChoice {
  const stored: unknown = game.settings.get(MODULE_ID, "coin");
  const choice = v.safeParse(choiceSchema, stored);
  if (choice.success) return choice.output;
  return { format: 1, source: JSON.stringify(stored) === "{}" ? "preset" : "chips", fields: [], keepsDecimals: false };
}

/** Whether the world would use a preset that it may never have had. */
export function isUndecided({ source, hadPreset }: CoinChoice): boolean {
  return source === "preset" && !hadPreset && !ALWAYS_PRESET.includes(game.system.id);
}

/** A world that has only ever played for chips keeps them when its system gains a preset, until the GM chooses that. */
export function coinChoice(): CoinChoice {
  const choice = storedChoice();
  const keepsChips = isUndecided(choice) && store.read("ledger") !== undefined && store.read("coinages") === undefined;
  return keepsChips ? { ...choice, source: "chips" } : choice;
}

export function isFieldPath(path: string): boolean {
  return PATH.test(path);
}

/** What is wrong with one of the named fields, whichever actor it is read from. */
export function fieldProblem({ fields, keepsDecimals }: CoinChoice, index: number): Message | undefined {
  const { path, label, singular = label, worth } = at(fields, index);
  const earlier = fields.slice(0, index);
  if (!isFieldPath(path)) return { key: "TAVERN.Coin.Problem.Path" };
  if (earlier.some((other) => other.path === path)) return { key: "TAVERN.Coin.Problem.SamePath", args: { path } };
  if (![label, singular].every(isCoinName)) return { key: "TAVERN.Coin.Problem.Label" };
  const taken = earlier.flatMap((other) => [other.label, other.singular ?? other.label]).map(plainName);
  const repeated = [label, singular].find((name) => taken.includes(plainName(name)));
  if (repeated !== undefined) return { key: "TAVERN.Coin.Problem.SameLabel", args: { label: repeated } };
  if (keepsDecimals || (Number.isInteger(worth) && worth >= 1 && worth <= MAX_WORTH)) return undefined;
  return { key: "TAVERN.Coin.Problem.Worth", args: { max: MAX_WORTH } };
}

/** What is wrong with the named fields taken together. */
export function coinageProblem({ fields, keepsDecimals }: CoinChoice): Message | undefined {
  if (fields.length === 0) return { key: "TAVERN.Coin.Problem.NoFields" };
  if (keepsDecimals) return fields.length > 1 ? { key: "TAVERN.Coin.Problem.OneDecimal" } : undefined;
  return fields.some(({ worth }) => worth === 1) ? undefined : { key: "TAVERN.Coin.Problem.NoUnit" };
}

/** `undefined` when the fields have a problem. */
export function namedLayout(choice: CoinChoice): FieldLayout | undefined {
  const { fields, keepsDecimals } = choice;
  if (coinageProblem(choice) || fields.some((_, index) => fieldProblem(choice, index))) return undefined;
  const { path, label, singular } = at(fields, 0);
  if (keepsDecimals) return decimalLayout(path, label, [], singular);
  return fieldLayout(fields.map((field) => ({ ...field, aliases: [], spoken: field.spoken || field.worth === 1 })));
}
