/** Reads a tavern as the API, the editor or a file gives it, and names the field that is at fault. */
import * as v from "valibot";
import type { KeyUnder } from "../../engine/language-key.js";
import { isRefusal, refuse, type MessageArgs, type Refusal } from "../../engine/message.js";
import { readOptions } from "../../engine/options.js";
import { gameOf, playableGame } from "../../engine/registry.js";
import { unplayableRefusal } from "../model/terms.js";
import { tavernSetupSchema, type TavernSetup } from "./tavern.js";

function refuseSetup(reason: KeyUnder<"TAVERN.Tavern.Setup">, args?: MessageArgs): Refusal {
  return refuse(`TAVERN.Tavern.Setup.${reason}`, args);
}

function refuseIssue(issue: v.BaseIssue<unknown>): Refusal {
  const field = v.getDotPath(issue) ?? "tavern";
  const max = Number(issue.requirement);
  if (issue.input === undefined || issue.type === "non_empty") return refuseSetup("Missing", { field });
  if (issue.type === "max_length")
    return refuseSetup(Array.isArray(issue.input) ? "TooMany" : "TooLong", { field, max });
  if (issue.type === "max_value") return refuseSetup("TooHigh", { field, max });
  if (issue.type === "picklist") return refuseSetup("OneOf", { field, choices: String(issue.expected) });
  return refuseSetup(["number", "safe_integer", "min_value"].includes(issue.type) ? "Whole" : "Kind", { field });
}

function gameRefusal({ options, stakes, rules }: TavernSetup, id: string): Refusal | undefined {
  const ref = playableGame(id);
  if (!ref) return refuseSetup("Game", { game: id });
  const read = readOptions(gameOf(ref).options, Object.hasOwn(options, id) ? { ...options[id] } : {});
  return isRefusal(read) ? read : unplayableRefusal({ ...ref, ...read, stake: stakes.min }, rules);
}

/** `kept` are the games that the tavern has already, which stay even if they are not installed now. */
export function readTavernSetup(given: unknown, kept: string[] = []): TavernSetup | Refusal {
  const parsed = v.safeParse(tavernSetupSchema, given, { abortEarly: true });
  if (!parsed.success) return refuseIssue(parsed.issues[0]);
  const setup = { ...parsed.output, games: [...new Set(parsed.output.games)] };
  if (setup.stakes.min > setup.stakes.max) return refuseSetup("Stakes");
  if (setup.house.purse === undefined && setup.house.actor === undefined)
    return refuseSetup("Missing", { field: "house.purse" });
  for (const [index, { actor, name, purse }] of setup.regulars.entries()) {
    if (actor === undefined && (name === undefined || purse === undefined))
      return refuseSetup("Missing", { field: `regulars.${index}.${name === undefined ? "name" : "purse"}` });
  }
  const games = setup.games.filter((id) => playableGame(id) || !kept.includes(id));
  return games.map((id) => gameRefusal(setup, id)).find(Boolean) ?? setup;
}
