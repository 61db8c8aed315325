import type { Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder, LanguageKey } from "../../../engine/language-key.js";
import { gameOf } from "../../../engine/registry.js";
import type { OpenMatch } from "../../../engine/state.js";
import { waitingFor } from "../../../engine/view.js";
import { formulaFor } from "../../../foundry/ports/dice.js";
import { session } from "../../../foundry/session.js";
import { phrase } from "../../../foundry/text/messages.js";
import { awaitedDice, type AwaitedDice } from "../../../table/model/awaited-dice.js";
import { hasRoom, seatOfUser, type Table } from "../../../table/model/table.js";
import { rematchNeedsGM } from "../../../table/model/terms.js";
import { isTurnOfSeat } from "../../../table/model/turns.js";
import { at } from "../../../util/lists.js";
import {
  awaitsRematchFrom,
  isDealerAt,
  isPlayedByStandIn,
  isUndecided,
  namesOf,
  waitingForDiceText,
  waitingText,
} from "../../shared/awaited.js";

/** The one line at the top of a table that says what to do now, or whom the table waits for. */
export interface StatusContext {
  text: Segment[];
  /** `act` when it is the viewer's turn to do something, and `halt` when nobody can. */
  tone?: "act" | "halt";
  /** The way on from a state that has no other buttons. `action` is one of the window's. */
  button?: { action: string; label: LanguageKey; value?: string } | false;
}

const line = (key: KeyUnder<"TAVERN.Status">): Segment[] => phrase({ key: `TAVERN.Status.${key}` });

function gatheringStatus(table: Table, compact: boolean): StatusContext {
  // The full window has the offers in sight.
  if (compact && game.user.isGM && table.sideshow.offers.length > 0) {
    const button = { action: "togglePanel", label: "TAVERN.Action.Show", value: "log" } as const;
    return { text: line("Pledge"), tone: "act", button };
  }
  if (isDealerAt(table)) {
    const canDeal = table.seats.length >= gameOf(table).seats.min;
    return { text: line(canDeal ? "DealWhenReady" : "NeedsSeats"), ...(canDeal && { tone: "act" }) };
  }
  if (hasRoom(table) && seatOfUser(table, game.user.id) === undefined) return { text: line("SitDown"), tone: "act" };
  return { text: line(table.owner === null ? "Gathering" : "GatheringForPlayer") };
}

function endingStatus(table: Table): StatusContext {
  const eager = table.seats.filter(({ after }) => after === "rematch");
  if (eager.length === 0) return { text: line("Over") };
  if (awaitsRematchFrom(table, game.user))
    return { text: phrase({ key: "TAVERN.Result.Eager", args: { seat: namesOf(eager) } }), tone: "act" };
  const undecided = table.seats.flatMap((seat, index) => (isUndecided(seat) ? index : []));
  return {
    text: rematchNeedsGM(table) || undecided.length === 0 ? line("RematchByGM") : waitingText(table, undecided),
  };
}

function haltedStatus(table: Table): StatusContext | undefined {
  const accusation = table.sideshow.hearing ? table.sideshow.charges.at(-1) : undefined;
  if (accusation) {
    const args = { seat: accusation.accuser, other: accusation.accused };
    return { text: phrase({ key: "TAVERN.Roleplay.Hearing.Charge", args }, table), tone: "halt" };
  }
  if (!table.paused) return undefined;
  const button = game.user.isGM && ({ action: "resume", label: "TAVERN.Action.Resume" } as const);
  return { text: line("Paused"), tone: "halt", button };
}

function diceStatus(table: Table, { seat, sides, secret }: AwaitedDice): StatusContext {
  const { client } = session();
  const isMine = seat === client.seatAt(table);
  if (isMine && client.isMoving(table, seat)) return { text: line("SendingDice") };
  if (isMine) {
    const key = secret ? "TAVERN.Status.YourHiddenDice" : "TAVERN.Status.YourDice";
    const text = phrase({ key, args: { formula: formulaFor(sides) } });
    return { text, tone: "act", button: { action: "rollOwnDice", label: "TAVERN.Action.RollOwn" } };
  }
  const mayRoll = game.user.isGM && !at(table.seats, seat).standIn;
  const button = mayRoll && ({ action: "rollForPlayer", label: "TAVERN.Action.RollFor" } as const);
  return { text: waitingForDiceText(table, seat), button };
}

/** For a GM who plays as this NPC. The compact window has no room for a prompt beside that. */
function npcStatus(table: Table, seat: number, prompt: Segment[] | undefined, waiting: Segment[]): StatusContext {
  const isTurn = isTurnOfSeat(table, seat);
  const playing = phrase({ key: "TAVERN.StepIn.Playing", args: { seat } }, table);
  return {
    text: [...playing, { text: " " }, ...(prompt ?? (isTurn ? line("YourTurn") : waiting))],
    ...(isTurn && { tone: "act" }),
    button: { action: "handBack", label: "TAVERN.StepIn.HandBack", value: at(table.seats, seat).id },
  };
}

function playingStatus(table: Table, match: OpenMatch, prompt: Segment[] | undefined, compact: boolean): StatusContext {
  const { client } = session();
  const wait = waitingFor(match);
  const waiting = waitingText(table, wait.kind === "moves" ? wait.seats : []);
  const played = client.seatPlayedAt(table);
  const dice = awaitedDice(table);
  if (played === undefined) return dice ? diceStatus(table, dice) : { text: waiting };
  if (!dice && client.directionAt(table, played)?.playedBy === game.user.id)
    return npcStatus(table, played, compact ? [] : prompt, waiting);
  const { id } = at(table.seats, played);
  if (isPlayedByStandIn(table, played))
    return { text: line("StandIn"), button: { action: "takeBack", label: "TAVERN.Action.TakeBack", value: id } };
  // A GM who is out must still be able to roll for a player.
  const isOut = gameOf(table).isOut?.(match, played);
  if (dice && (!isOut || game.user.isGM || dice.seat === played)) return diceStatus(table, dice);
  if (isOut) return { text: line("Out"), button: { action: "closeTable", label: "TAVERN.Action.Close" } };
  if (client.isMoving(table, played)) return { text: line("Moving") };
  const text = prompt ?? (isTurnOfSeat(table, played) ? line("YourTurn") : undefined);
  if (played === client.seatAt(table)) return text ? { text, tone: "act" } : { text: waiting };
  return {
    text: [
      ...phrase({ key: "TAVERN.Status.ActingFor", args: { seat: played } }, table),
      { text: " " },
      ...(text ?? []),
    ],
    tone: "act",
    button: { action: "stopActing", label: "TAVERN.Action.Stop" },
  };
}

/** `prompt` is the game's own line for the viewer. */
export function describeStatus(table: Table, prompt: Segment[] | undefined, compact: boolean): StatusContext {
  const { match } = table;
  if (!match) return gatheringStatus(table, compact);
  return haltedStatus(table) ?? (match.outcome ? endingStatus(table) : playingStatus(table, match, prompt, compact));
}
