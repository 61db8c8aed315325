/** A recipe as it is typed. Each field of the form is named by its path in the draft, such as `bets.0.name`. */
import * as v from "valibot";
import type { Recipe, RecipeDice, WagerBet } from "../../../engine/contracts/recipe.js";
import { MAX_DICE, MAX_SIDES } from "../../../engine/recipes/read-recipe.js";
import { localize } from "../../../foundry/text/localize.js";
import { range } from "../../../util/lists.js";
import { conditionSchema, conditionsOf, newCondition, type Condition } from "./conditions.js";

export const KEEPS = ["any", "one-or-more"] as const;
export const RANKS = ["patterns", "high", "low"] as const;
export const GOALS = ["first", "nearest", "dealer"] as const;

const conditionsSchema = v.array(conditionSchema);
const payoutSchema = v.object({ when: conditionsSchema, odds: v.string() });
/** A blank name follows the bet's first condition. */
const betSchema = v.object({ id: v.string(), name: v.string(), pays: v.array(payoutSchema) });

/** It has the fields of every family, and entries for the most dice and sides, so that no choice discards any typing. */
export const draftSchema = v.object({
  family: v.picklist(["wager", "showdown", "race", "refereed"]),
  name: v.string(),
  blurb: v.string(),
  rules: v.string(),
  dice: v.object({ count: v.string(), sides: v.string() }),
  faces: v.array(v.string()),
  bets: v.array(betSchema),
  throws: v.string(),
  keep: v.picklist(KEEPS),
  rank: v.picklist(RANKS),
  needs: v.array(v.string()),
  inOrder: v.boolean(),
  /** By face. */
  worth: v.record(v.string(), v.string()),
  hidden: v.boolean(),
  betting: v.boolean(),
  goal: v.object({ kind: v.picklist(GOALS), total: v.string(), dealerStandsOn: v.string() }),
  bust: conditionsSchema,
  wipe: conditionsSchema,
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftBet = v.InferOutput<typeof betSchema>;
type Payout = v.InferOutput<typeof payoutSchema>;

function oddsText([win, per]: [number, number]): string {
  return localize("TAVERN.Maker.Odds", { win: String(win), per: String(per) });
}

export function diceOf({ dice }: Draft): RecipeDice {
  return { count: Number(dice.count), sides: Number(dice.sides) };
}

/** What a bet is called while its name is blank. */
export function usualBetName({ pays }: DraftBet, faces: string[]): string {
  const { kind, face, ...blanks } = pays[0]?.when[0] ?? newCondition("always");
  if (kind === "face" || kind === "exactly" || kind === "count")
    return faces[Number(face) - 1] || localize("TAVERN.Maker.BetName.face", { face });
  return localize(`TAVERN.Maker.BetName.${kind === "never" ? "always" : kind}`, blanks);
}

function draftBet({ id, name, pays }: WagerBet, { dice, faces = [] }: Recipe): DraftBet {
  const bet = {
    id,
    name,
    pays: pays.map(({ when, odds }) => ({ when: conditionsOf(when, dice), odds: oddsText(odds) })),
  };
  return name === usualBetName(bet, faces) ? { ...bet, name: "" } : bet;
}

function draftGoal(recipe: Recipe): Draft["goal"] {
  const goal = recipe.family === "race" ? recipe.goal : { first: 1 };
  if ("first" in goal) return { kind: "first", total: String(goal.first), dealerStandsOn: "" };
  const { nearest, dealerStandsOn } = goal;
  return {
    kind: dealerStandsOn ? "dealer" : "nearest",
    total: `${nearest}`,
    dealerStandsOn: `${dealerStandsOn ?? ""}`,
  };
}

export function draftOf(recipe: Recipe): Draft {
  const { family, name, blurb = "", rules = "", dice, faces } = recipe;
  const showdown = recipe.family === "showdown" ? recipe : undefined;
  const race = recipe.family === "race" ? recipe : undefined;
  return {
    family,
    name,
    blurb,
    rules,
    dice: { count: String(dice.count), sides: String(dice.sides) },
    faces: range(MAX_SIDES).map((index) => faces?.[index] ?? ""),
    bets: recipe.family === "wager" ? recipe.bets.map((bet) => draftBet(bet, recipe)) : [],
    throws: String(showdown?.throws ?? 1),
    keep: showdown?.keep ?? "any",
    rank: showdown?.rank ?? "high",
    needs: range(MAX_DICE).map((index) => String(showdown?.needs?.[index] ?? "")),
    inOrder: showdown?.inOrder ?? false,
    worth: Object.fromEntries(Object.entries(showdown?.worth ?? {}).map(([face, worth]) => [face, String(worth)])),
    hidden: showdown?.hidden ?? false,
    betting: showdown?.betting ?? false,
    goal: draftGoal(recipe),
    bust: conditionsOf(race?.bust, dice),
    wipe: conditionsOf(race?.wipe, dice),
  };
}

export function valueAt(draft: Draft, path: string): unknown {
  return path.split(".").reduce<unknown>((parent, key) => (key ? Reflect.get(Object(parent), key) : parent), draft);
}

function splitPath(path: string): [parent: string, key: string] {
  const dot = path.lastIndexOf(".");
  return [path.slice(0, Math.max(0, dot)), path.slice(dot + 1)];
}

export function setField(draft: Draft, path: string, value: string | boolean): void {
  const [parent, key] = splitPath(path);
  Reflect.set(Object(valueAt(draft, parent)), key, typeof value === "string" ? value.trim() : value);
}

function newEntry({ bets }: Draft, list: string): DraftBet | Payout | Condition {
  const payout = { when: [newCondition("odd")], odds: oddsText([1, 1]) };
  if (list.endsWith("pays")) return payout;
  if (list !== "bets") return newCondition("face");
  const ids = range(bets.length + 1).map((index) => `bet-${index + 1}`);
  return { id: ids.find((id) => bets.every((bet) => bet.id !== id)) ?? "", name: "", pays: [payout] };
}

/** Adds a bet, a payout or a condition to the list at this path, and returns its own path. */
export function addEntry(draft: Draft, path: string): string {
  const list = valueAt(draft, path);
  return Array.isArray(list) ? `${path}.${list.push(newEntry(draft, path)) - 1}` : path;
}

export function removeEntry(draft: Draft, path: string): void {
  const [parent, index] = splitPath(path);
  const list = valueAt(draft, parent);
  if (Array.isArray(list) && list.length > 1) list.splice(Number(index), 1);
}
