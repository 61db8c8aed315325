import type { Competition } from "../../competition/competition.js";
import { uncheckedKey, type KeyBetween, type KeyUnder } from "../../engine/language-key.js";
import type { MessageArgs } from "../../engine/message.js";
import { localize } from "../../foundry/text/localize.js";
import { numberedTexts } from "../../foundry/text/game-text.js";
import { sentence } from "../../foundry/text/messages.js";
import type { ShownUnit } from "../../foundry/text/money.js";
import { confirmed } from "../framework/confirm.js";
import type { SelectContext } from "../framework/forms.js";

/** A text under `TAVERN.Hall`, as plain text. */
export function competitionText(
  key: KeyUnder<"TAVERN.Hall">,
  args?: MessageArgs,
  unit: ShownUnit = { money: "chips" },
): string {
  return sentence({ key: `TAVERN.Hall.${key}`, args }, { ...unit, seats: [] });
}

export type ActionQuestion = KeyBetween<"TAVERN.Hall.Confirm", "Question">;

/** Asks the question under `TAVERN.Hall.Confirm`. */
export function confirmAction(key: ActionQuestion, args: MessageArgs, unit: ShownUnit): Promise<boolean> {
  return confirmed(`TAVERN.Hall.Confirm.${key}`, args, unit);
}

/** Where a competition has got to. */
export function stageOf(competition: Competition): string {
  if (competition.kind === "league") return competitionText("League.Season", { season: competition.season });
  const { state, rounds, length } = competition;
  return competitionText(`Tournament.State.${state}`, { round: rounds.length, rounds: length });
}

/** The numbered lines of "How it works". */
export function helpFor(kind: Competition["kind"]): string[] {
  return numberedTexts(`TAVERN.Hall.Help.${kind}`);
}

/** A list whose options are labelled by the texts under `prefix`. */
export function competitionSelect<Prefix extends string>(
  prefix: Prefix,
  values: readonly KeyUnder<`TAVERN.Hall.${Prefix}`>[],
  selected: string,
): SelectContext {
  const labelOf = (value: string): string => localize(uncheckedKey(`TAVERN.Hall.${prefix}.${value}`));
  return { options: values.map((value) => ({ value, label: labelOf(value) })), selected };
}
