/** Reads the parts that all recipes share, and words a fault as the field and the reason. */
import * as v from "valibot";
import { GAME_ID, MAX_NAME_LENGTH, wholeUpTo } from "../../util/schemas.js";
import type { Range, RecipeBase, RecipeDice, ThrowTest } from "../contracts/recipe.js";
import type { KeyUnder } from "../language-key.js";
import { refuse, type MessageArgs, type Refusal } from "../message.js";

export const MAX_DICE = 6;
export const MAX_SIDES = 20;
export const MAX_BLURB_LENGTH = 300;
export const MAX_RULES_LENGTH = 4000;

type Reason = KeyUnder<"TAVERN.Refused.Recipe">;

/** `field` is a path such as `bets.0.name`. */
export function refuseField(field: string, reason: Reason, args?: MessageArgs): Refusal {
  return refuse(`TAVERN.Refused.Recipe.${reason}`, { field, ...args });
}

const textUpTo = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));

export const nameSchema = v.pipe(textUpTo(MAX_NAME_LENGTH), v.regex(/\S/));

const rangeSchema: v.GenericSchema<Range> = v.strictTuple([wholeUpTo(1000), wholeUpTo(1000)]);

export const throwTestSchema: v.GenericSchema<ThrowTest> = v.strictObject({
  sum: v.optional(rangeSchema),
  parity: v.optional(v.picklist(["odd", "even"])),
  face: v.optional(wholeUpTo(MAX_SIDES, 1)),
  count: v.optional(rangeSchema),
  alike: v.optional(rangeSchema),
});

/** For a family's `strictObject`. A misspelt field is refused, since leaving it out would change the game. */
export const baseEntries = {
  format: v.literal(1),
  id: v.pipe(v.string(), v.regex(GAME_ID)),
  name: nameSchema,
  blurb: v.optional(textUpTo(MAX_BLURB_LENGTH)),
  rules: v.optional(textUpTo(MAX_RULES_LENGTH)),
  dice: v.strictObject({ count: wholeUpTo(MAX_DICE, 1), sides: wholeUpTo(MAX_SIDES, 2) }),
  faces: v.optional(v.array(nameSchema)),
};

function reasonOf({ type, input, expected }: v.BaseIssue<unknown>, field: string): Reason {
  if (expected === "never") return "Unknown";
  if (input === undefined || input === "") return "Missing";
  if (type === "regex") return field === "id" ? "Id" : "Missing";
  if (type === "max_length") return typeof input === "string" ? "TooLong" : "TooMany";
  const reasons: Record<string, Reason> = {
    min_length: "Missing",
    min_value: "AtLeast",
    max_value: "AtMost",
    number: "Whole",
    safe_integer: "Whole",
    picklist: "OneOf",
    literal: "OneOf",
  };
  return reasons[type] ?? "Kind";
}

export function parseRecipe<R extends RecipeBase>(schema: v.GenericSchema<unknown, R>, given: unknown): R | Refusal {
  const parsed = v.safeParse(schema, given, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const field = v.getDotPath(issue) ?? "";
    const limit = Number(issue.requirement);
    return refuseField(
      field,
      reasonOf(issue, field),
      isFinite(limit) ? { limit } : { choices: String(issue.expected) },
    );
  }
  const { faces, dice } = parsed.output;
  return faces && faces.length !== dice.sides ? refuseField("faces", "Faces", { limit: dice.sides }) : parsed.output;
}

/** What is wrong with a test that has the right shape, if anything is. */
export function throwTestRefusal(field: string, test: ThrowTest, { sides }: RecipeDice): Refusal | undefined {
  const reversed = (["sum", "count", "alike"] as const).find((part) => test[part] && test[part][0] > test[part][1]);
  if (reversed) return refuseField(`${field}.${reversed}`, "Reversed");
  if (test.face === undefined) return test.count && refuseField(`${field}.face`, "Missing");
  return test.face > sides ? refuseField(`${field}.face`, "AtMost", { limit: sides }) : undefined;
}
