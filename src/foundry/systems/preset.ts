/** What the module knows of a game system, in the shape that other modules register too. */
import * as v from "valibot";
import type { Message } from "../../engine/message.js";
import { isCoinName } from "../../money/amount.js";
import { CHECKS } from "../../table/roleplay/checks.js";
import { formulaProblem } from "../checks/formula.js";
import { coinageProblem, fieldProblem, MAX_FIELDS, type CoinChoice } from "../coins/coin-setting.js";
import { localizePlainly } from "../text/localize-plainly.js";

const coinSchema = v.strictObject({
  /** Where an actor keeps its count, such as `system.currency.gp`. */
  path: v.string(),
  label: v.string(),
  /** In the smallest coin. */
  worth: v.number(),
  singular: v.optional(v.string()),
  aliases: v.optional(v.array(v.pipe(v.string(), v.check(isCoinName, "A coin's name has no digits or minus sign.")))),
  /** Whether winnings and change may come in it. They may unless this is `false`. */
  paidOut: v.optional(v.boolean()),
});
const presetSchema = v.strictObject({
  /** The system's id. */
  system: v.pipe(v.string(), v.nonEmpty()),
  coins: v.optional(v.pipe(v.array(coinSchema), v.maxLength(MAX_FIELDS))),
  /** A formula for each check. */
  checks: v.optional(v.strictObject(v.entriesFromList(CHECKS, v.string()))),
});

export type SystemPreset = v.InferOutput<typeof presetSchema>;
export type PresetCoin = v.InferOutput<typeof coinSchema>;

/** Where in a preset something is wrong, and what. */
export type PresetProblem = { member: string; problem: string };

function problemAt(member: string, message: Message | undefined): PresetProblem[] {
  if (!message) return [];
  const args = Object.entries(message.args ?? {}).map(([name, value]) => [name, String(value)]);
  return [{ member, problem: localizePlainly(message.key, Object.fromEntries(args)) }];
}

/** A preset's coins obey the rules for fields that a GM names. */
function coinProblems(coins: PresetCoin[]): PresetProblem[] {
  const fields = coins.map((coin) => ({ ...coin, spoken: true }));
  const choice: CoinChoice = { format: 1, source: "fields", fields, keepsDecimals: false };
  return [
    ...fields.flatMap((_, index) => problemAt(`coins.${index}`, fieldProblem(choice, index))),
    ...problemAt("coins", coinageProblem(choice)),
  ];
}

/** A copy of the preset, or the first thing that is wrong with it. */
export function parsePreset(given: unknown): SystemPreset | PresetProblem {
  const parsed = v.safeParse(presetSchema, given, { abortEarly: true });
  if (!parsed.success) return { member: v.getDotPath(parsed.issues[0]) ?? "preset", problem: parsed.issues[0].message };
  const { coins, checks } = parsed.output;
  const [problem] = [
    ...(coins ? coinProblems(coins) : []),
    ...(checks ? CHECKS.flatMap((check) => problemAt(`checks.${check}`, formulaProblem(checks[check]))) : []),
  ];
  return problem ?? parsed.output;
}
