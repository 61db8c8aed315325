/** Reads what was typed into a draft, and makes the command that opens its table. */
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { readOptions } from "../../engine/options.js";
import { gameOf } from "../../engine/registry.js";
import { findActor } from "../../foundry/ports/people.js";
import { newId } from "../../foundry/session.js";
import { playerStake } from "../../foundry/settings/player-stake.js";
import { optionText } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { readAmount, readAmountOption } from "../../foundry/text/money.js";
import { balanceOf } from "../../foundry/wallets/balances.js";
import { npcPaysFromSheet, playerTableRefusal, unplayableRefusal, type GameTerms } from "../../table/model/terms.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { readClock, readCut } from "../framework/typed-values.js";
import { ownRecipe } from "./own-words.js";
import { roleplayIn } from "./roleplay-options.js";
import type { Field, TableDraft } from "./table-draft.js";

/** Why the table cannot be opened as drafted. The message is localized, for the lobby to show. */
export class DraftProblem extends Error {}

/** `field` is the label of the field that is at fault. */
function draftProblem(draft: TableDraft, { refused }: Refusal, field?: string): DraftProblem {
  const problem = sentence(refused, { seats: [], money: draft.money });
  if (!field) return new DraftProblem(problem);
  return new DraftProblem(localize("TAVERN.Lobby.Problem", { field, problem }));
}

function accepted(draft: TableDraft, field: Exclude<Field, "house">, read: number | Refusal): number {
  if (isRefusal(read)) throw draftProblem(draft, read, localize(`TAVERN.Lobby.${field}`));
  return read;
}

function amountIn(draft: TableDraft, field: Exclude<Field, "house">): number {
  return accepted(draft, field, readAmount(draft.typed(field), draft.money));
}

/** Whether any NPC in the draft plays with the purse that the GM gives. */
function givesPurse(draft: TableDraft, stake: number): boolean {
  return draft.seats.some((seat) =>
    seat.kind === "actor"
      ? !npcPaysFromSheet(seat, { money: draft.money, stake }, () => balanceOf(seat.actor, "coin"))
      : seat.kind === "stranger",
  );
}

function houseRulesIn(draft: TableDraft, terms: GameTerms): Partial<CommandOf<"open">> {
  const isGiven = (field: Exclude<Field, "house">): boolean => draft.typed(field).trim() !== "";
  const limit = isGiven("limit") ? amountIn(draft, "limit") : undefined;
  const cut = accepted(draft, "cut", readCut(draft.typed("cut")));
  const clock = accepted(draft, "clock", readClock(draft.typed("clock")));
  const npcPurse = isGiven("npcPurse") ? amountIn(draft, "npcPurse") : undefined;
  const refusal = unplayableRefusal(terms, { limit, npcPurse: givesPurse(draft, terms.stake) ? npcPurse : undefined });
  if (refusal) throw draftProblem(draft, refusal);
  return { limit, cut, npcPurse, house: findActor(draft.typed("house"))?.uuid, clock };
}

function requireReadableAmounts(draft: TableDraft): void {
  for (const name of draft.amountOptions) {
    const read = readAmountOption(draft.typedOption(name), draft.money);
    if (isRefusal(read)) throw draftProblem(draft, read, optionText(draft, name).label);
  }
}

function openCommand(draft: TableDraft, deal: boolean): CommandOf<"open"> {
  const stake = amountIn(draft, "stake");
  requireReadableAmounts(draft);
  const read = readOptions(gameOf(draft).options, draft.optionsOf(draft));
  if (isRefusal(read)) {
    const { key, args } = read.refused;
    const option = optionText(draft, String(args?.option)).label;
    throw draftProblem(draft, refuse(key, { ...args, option }));
  }
  // An invitation seats no other players: each takes their own seat from the chat card.
  const seats = draft.seats.filter((seat) => deal || seat.kind !== "player" || seat.user === game.user.id);
  const sent = { game: draft.game, stake, options: read.options, money: draft.money };
  // The host looks a saved recipe up for itself.
  const terms = { ...draft.ref, ...sent };
  const refusal = game.user.isGM
    ? undefined
    : (playerTableRefusal(terms, playerStake(draft.money) ?? 0) ?? unplayableRefusal(terms, {}));
  if (refusal) throw draftProblem(draft, refusal);
  const recipe = ownRecipe(draft);
  if (isRefusal(recipe)) throw draftProblem(draft, recipe);
  return {
    ...(recipe && { recipe }),
    ...(game.user.isGM && { ...houseRulesIn(draft, terms), roleplay: roleplayIn(draft) }),
    ...sent,
    type: "open",
    table: newId(),
    seats,
    rollToStart: !gameOf(draft).refereed,
    deal,
  };
}

export function openCommandFor(draft: TableDraft, deal: boolean): CommandOf<"open"> | DraftProblem {
  try {
    return openCommand(draft, deal);
  } catch (error) {
    if (error instanceof DraftProblem) return error;
    throw error;
  }
}
