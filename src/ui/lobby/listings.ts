/** The lobby's lists of games and of open tables. */
import type { DieFace, Segment } from "../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../engine/language-key.js";
import { isRefusal } from "../../engine/message.js";
import { readOptions } from "../../engine/options.js";
import { gameOf, playableGames } from "../../engine/registry.js";
import { waitingFor } from "../../engine/view.js";
import { session } from "../../foundry/session.js";
import { gameName } from "../../foundry/text/game-text.js";
import { dieFace, joinPhrases, phrase } from "../../foundry/text/messages.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { stakeTerm } from "../../foundry/text/table-terms.js";
import { hasRoom, phaseOf, type Table } from "../../table/model/table.js";
import { isHalted, isTurnOf } from "../../table/model/turns.js";
import { uiFor } from "../board/game-uis.js";
import { isDealerAt, namesOf, waitingForDiceText, waitingText } from "../shared/awaited.js";
import type { TableDraft } from "./table-draft.js";

export interface GameListing {
  id: string;
  name: string;
  emblem: DieFace;
  length: string | undefined;
  chosen: boolean;
}

export interface TableListing {
  id: string;
  name: string;
  /** Who plays, which tells two tables of one game apart. */
  names: string;
  state: Segment[];
  /** The table waits for this user. */
  urgent: boolean;
  seated: boolean;
  canJoin: boolean;
  canClear: boolean;
}

function likelyLength(minutes: number): string {
  return formatCount(
    "TAVERN.Lobby.Minutes",
    minutes < 10 ? Math.max(1, Math.round(minutes)) : 5 * Math.round(minutes / 5),
  );
}

export function describeGames(draft: TableDraft): GameListing[] {
  // A player's draft has no other seats, so count every player who is online.
  const seatCount = game.user.isGM
    ? draft.seats.length
    : game.users.filter(({ active, isGM }) => active && !isGM).length;
  return playableGames().map((ref) => {
    const {
      id,
      options,
      seats: { min, max },
    } = gameOf(ref);
    const { emblem, minutes } = uiFor(ref);
    const read = readOptions(options, draft.optionsOf(ref));
    const seats = Math.min(max, Math.max(min, seatCount));
    return {
      id,
      name: gameName(ref),
      emblem: dieFace(emblem.sides, emblem.face),
      length:
        minutes && !isRefusal(read) ? likelyLength(minutes({ seats, stake: 0, options: read.options })) : undefined,
      chosen: id === draft.game,
    };
  });
}

/** Tables that wait for this user are listed first, and finished ones last. */
function urgency(table: Table): number {
  return Number(isTurnOf(table, game.user.id)) + Number(phaseOf(table) !== "over");
}

function stateOf(table: Table): Segment[] {
  const say = (key: KeyUnder<"TAVERN.Phase">): Segment[] => phrase({ key: `TAVERN.Phase.${key}` });
  const wait = table.match && waitingFor(table.match);
  if (!wait) return joinPhrases([say("gathering"), stakeTerm(table)]);
  if (isHalted(table)) return say(table.sideshow.hearing ? "verdict" : "paused");
  if (wait.kind === "dice")
    return isTurnOf(table, game.user.id) ? say("yourDice") : waitingForDiceText(table, wait.seat ?? 0);
  if (wait.kind !== "moves") return say(table.seats.some(({ after }) => after === "rematch") ? "rematch" : "over");
  return isTurnOf(table, game.user.id) ? say("yourTurn") : waitingText(table, wait.seats);
}

export function describeTables(): TableListing[] {
  const { client } = session();
  const tables = client.tables.toReversed().sort((a, b) => urgency(b) - urgency(a));
  return tables.map((table) => {
    const seated = client.seatAt(table) !== undefined;
    return {
      id: table.id,
      name: gameName(table),
      names: namesOf(table.seats),
      state: stateOf(table),
      urgent: isTurnOf(table, game.user.id),
      seated,
      canJoin: !seated && hasRoom(table),
      canClear: isDealerAt(table) && phaseOf(table) !== "playing",
    };
  });
}
