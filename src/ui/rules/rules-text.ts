import type { Chart } from "../../engine/contracts/game-ui.js";
import { uncheckedKey } from "../../engine/language-key.js";
import { gameOf } from "../../engine/registry.js";
import { gameDescription, gameName, gameText, optionText } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { numberedTexts } from "../../foundry/text/messages.js";
import { money, type ShownUnit } from "../../foundry/text/money.js";
import { formatNumber } from "../../foundry/text/numbers.js";
import { optionTerm } from "../../foundry/text/table-terms.js";
import { NO_ROLEPLAY } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import { uiFor } from "../board/game-uis.js";

/** A game's rules in words. They are under `TAVERN.<id>` in the language file, where a † marks a ruling of ours. */
export type RulesTerms = Pick<Table, "game"> & Partial<Pick<Table, "options" | "roleplay">>;

export interface RulesContext {
  name: string;
  description: string;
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

export function stepsOf(gameId: string): string[] {
  const own = gameOf({ game: gameId }).instructions?.map((step) => localize(uncheckedKey(step)));
  return (own ?? numberedTexts(`TAVERN.${gameId}.Steps`)).map(unmarked);
}

function describeOptions({ game: gameId, options }: RulesTerms): RulesContext["options"] {
  return Object.entries(gameOf({ game: gameId }).options).flatMap(([option, { kind }]) => {
    const { label, hint } = optionText(gameId, option);
    const notes = numberedTexts(`TAVERN.${gameId}.Option.${option}.Notes`).map(unmarked);
    const value = options?.[option];
    if (value === undefined) return { label, lines: [hint, ...notes] };
    if (value === false) return [];
    // The hint of a number or a list is about choosing it, which has been done.
    return { label: optionTerm(gameId, option, value), lines: kind === "toggle" ? [hint, ...notes] : notes };
  });
}

/** The rules that an option would replace, for each that is switched off. */
function notesWithout({ game: gameId, options }: RulesTerms): string[] {
  return Object.keys(gameOf({ game: gameId }).options)
    .filter((option) => !options?.[option])
    .flatMap((option) => gameText(gameId, `Option.${option}.Off`, "") || []);
}

function roleplayRules({ game: gameId, roleplay = NO_ROLEPLAY }: RulesTerms): string[] {
  const cheat = { cheats: formatNumber(roleplay.cheats), what: gameText(gameId, "Cheat.Hint", "") };
  const cheating = (["Cheat", "Check", "Accuse"] as const).map((key) =>
    localize(`TAVERN.Rules.Roleplay.${key}`, cheat),
  );
  const others = (["reading", "sideBets", "pledges"] as const).filter((name) => roleplay[name]);
  return [...(roleplay.cheats > 0 ? cheating : []), ...others.map((name) => localize(`TAVERN.Rules.Roleplay.${name}`))];
}

export function describeRules(terms: RulesTerms, unit: ShownUnit): RulesContext {
  const { game: id, options } = terms;
  const potNotes = gameOf(terms).pot ? numberedTexts("TAVERN.Rules.Notes") : [];
  const chart = uiFor(id).chart?.((amount) => money(amount, unit), options);
  return {
    name: gameName(id),
    description: gameDescription(id),
    steps: stepsOf(id),
    chart: chart && { ...chart, heads: chart.heads.map(unmarked) },
    notes: [...notesWithout(terms), ...numberedTexts(`TAVERN.${id}.Notes`), ...potNotes].map(unmarked),
    options: describeOptions(terms),
    atTable: options !== undefined,
    roleplay: roleplayRules(terms),
  };
}
