/** A test of a throw as the form has it: conditions in plain words, all of which must hold. */
import * as v from "valibot";
import type { Range, RecipeDice, ThrowTest } from "../../../engine/contracts/recipe.js";
import { refuse } from "../../../engine/message.js";
import { refuseField } from "../../../engine/recipes/read-recipe.js";
import { FieldRefused, wholeIn } from "./typed-numbers.js";

/** In the order of the form's list. `never` stands for no test at all. */
export const CONDITION_KINDS = [
  "never",
  "doubles",
  "allAlike",
  "different",
  "alike",
  "total",
  "sum",
  "odd",
  "even",
  "face",
  "exactly",
  "count",
  "always",
] as const;

/** Every blank is kept whatever the kind, so that trying another kind loses nothing. */
export const conditionSchema = v.object({
  kind: v.picklist(CONDITION_KINDS),
  number: v.string(),
  least: v.string(),
  most: v.string(),
  face: v.string(),
});

export type Condition = v.InferOutput<typeof conditionSchema>;
type Kind = Condition["kind"];
type Blank = Exclude<keyof Condition, "kind">;

/** The blanks that each kind's words have. */
export const BLANKS: Partial<Record<Kind, Blank[]>> = {
  alike: ["least", "most"],
  total: ["number"],
  sum: ["least", "most"],
  face: ["face"],
  exactly: ["number", "face"],
  count: ["least", "most", "face"],
};

/** As in a recipe's ranges. */
const RANGE_LIMITS: Range = [0, 1000];

export function newCondition(kind: Kind, [least, most]: Range | [] = [], face = 1): Condition {
  const number = least === most ? least : undefined;
  return { kind, number: String(number ?? ""), least: String(least ?? ""), most: String(most ?? ""), face: `${face}` };
}

function alikeKind([least, most]: Range, { count }: RecipeDice): Kind {
  if (least === 2 && most === Math.max(2, count)) return "doubles";
  if (least === count && most === count) return "allAlike";
  return least === 1 && most === 1 ? "different" : "alike";
}

export function conditionsOf(test: ThrowTest | undefined, dice: RecipeDice): Condition[] {
  if (!test) return [newCondition("never")];
  const { alike, sum, parity, face, count } = test;
  const countKind = count && (count[0] === count[1] ? "exactly" : "count");
  const conditions = [
    alike && newCondition(alikeKind(alike, dice), alike),
    sum && newCondition(sum[0] === sum[1] ? "total" : "sum", sum),
    parity && newCondition(parity),
    face && newCondition(countKind ?? "face", count, face),
  ].filter((one) => typeof one === "object");
  return conditions.length > 0 ? conditions : [newCondition("always")];
}

function readCondition(field: string, condition: Condition, { count, sides }: RecipeDice): ThrowTest {
  const read = (blank: Blank, limits = RANGE_LIMITS): number => wholeIn(`${field}.${blank}`, condition[blank], limits);
  const face = (): number => read("face", [1, sides]);
  const exactly = (): Range => [read("number"), read("number")];
  const range = (): Range => {
    const [least, most] = [read("least"), read("most")];
    if (least > most) throw new FieldRefused(refuseField(`${field}.most`, "AtLeast", { limit: least }));
    return [least, most];
  };
  const tests: Record<Kind, () => ThrowTest> = {
    never: () => ({}),
    doubles: () => ({ alike: [2, Math.max(2, count)] }),
    allAlike: () => ({ alike: [count, count] }),
    different: () => ({ alike: [1, 1] }),
    alike: () => ({ alike: range() }),
    total: () => ({ sum: exactly() }),
    sum: () => ({ sum: range() }),
    odd: () => ({ parity: "odd" }),
    even: () => ({ parity: "even" }),
    face: () => ({ face: face() }),
    exactly: () => ({ count: exactly(), face: face() }),
    count: () => ({ count: range(), face: face() }),
    always: () => ({}),
  };
  return tests[condition.kind]();
}

export function isNever(conditions: Condition[]): boolean {
  return conditions[0]?.kind === "never";
}

export function readConditions(field: string, conditions: Condition[], dice: RecipeDice): ThrowTest {
  return conditions.reduce<ThrowTest>((test, condition, index) => {
    const part = readCondition(`${field}.${index}`, condition, dice);
    if (Object.keys(part).some((name) => name in test))
      throw new FieldRefused(refuse("TAVERN.Maker.Refused.SameCondition", { field: `${field}.${index}.kind` }));
    return { ...test, ...part };
  }, {});
}
