import type { Chart } from "../../engine/contracts/game-ui.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { uncheckedKey } from "../../engine/language-key.js";
import { gameOf } from "../../engine/registry.js";
import {
  gameDescription,
  gameName,
  gameText,
  gameTexts,
  numberedTexts,
  optionText,
  ownRules,
} from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { money, type ShownUnit } from "../../foundry/text/money.js";
import { formatNumber } from "../../foundry/text/numbers.js";
import { optionTerm } from "../../foundry/text/table-terms.js";
import { NO_ROLEPLAY } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import { uiFor } from "../board/game-uis.js";

/** A game's rules in words. They are under `TAVERN.<id>` in the language file, where a † marks a ruling of ours. */
export type RulesTerms = GameRef & Partial<Pick<Table, "options" | "roleplay">>;

export interface RulesContext {
  name: string;
  description: string;
  /** A GM's own rules text, by paragraph. */
  ownWords: string[];
  steps: string[];
  chart: Chart | undefined;
  notes: string[];
  /** At a table, the options that are in force. Otherwise, all of them. */
  options: { label: string; lines: string[] }[];
  atTable: boolean;
  roleplay: string[];
}

/** The marks are for the GM's manual. */
const unmarked = (text: string): string => text.replaceAll("†", "");

export function stepsOf(ref: GameRef): string[] {
  const written = gameOf(ref).instructions?.map((step) => localize(uncheckedKey(step))) ?? gameTexts(ref, "Steps");
  return written.length > 0 ? written.map(unmarked) : (uiFor(ref).steps?.() ?? []);
}

function describeOptions(terms: RulesTerms & ShownUnit): RulesContext["options"] {
  return Object.entries(gameOf(terms).options).flatMap(([option, { kind }]) => {
    const { label, hint } = optionText(terms, option);
    const notes = gameTexts(terms, `Option.${option}.Notes`).map(unmarked);
    const value = terms.options?.[option];
    if (value === undefined) return { label, lines: [hint, ...notes] };
    if (value === false) return [];
    // The hint of a number or a list is about choosing it, which has been done.
    return { label: optionTerm(terms, option, value), lines: kind === "toggle" ? [hint, ...notes] : notes };
  });
}

/** The rules that an option would replace, for each that is switched off. */
function notesWithout(terms: RulesTerms): string[] {
  return Object.keys(gameOf(terms).options)
    .filter((option) => !terms.options?.[option])
    .flatMap((option) => gameText(terms, `Option.${option}.Off`, "") || []);
}

function roleplayRules(terms: RulesTerms): string[] {
  const { roleplay = NO_ROLEPLAY } = terms;
  const cheat = { cheats: formatNumber(roleplay.cheats), what: gameText(terms, "Cheat.Hint", "") };
  const cheating = (["Cheat", "Check", "Accuse"] as const).map((key) =>
    localize(`TAVERN.Rules.Roleplay.${key}`, cheat),
  );
  const others = (["reading", "sideBets", "pledges"] as const).filter((name) => roleplay[name]);
  return [...(roleplay.cheats > 0 ? cheating : []), ...others.map((name) => localize(`TAVERN.Rules.Roleplay.${name}`))];
}

export function describeRules(terms: RulesTerms, unit: ShownUnit): RulesContext {
  const { options } = terms;
  const potNotes = gameOf(terms).pot ? numberedTexts("TAVERN.Rules.Notes") : [];
  const chart = uiFor(terms).chart?.((amount) => money(amount, unit), options);
  return {
    name: gameName(terms),
    description: gameDescription(terms),
    ownWords: ownRules(terms.recipe),
    steps: stepsOf(terms),
    chart: chart && { ...chart, heads: chart.heads.map(unmarked) },
    notes: [...notesWithout(terms), ...gameTexts(terms, "Notes"), ...potNotes].map(unmarked),
    options: describeOptions({ ...terms, ...unit }),
    atTable: options !== undefined,
    roleplay: roleplayRules(terms),
  };
}
