/** The lobby's list of open tables. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../engine/language-key.js";
import { waitingFor } from "../../engine/view.js";
import { session } from "../../foundry/session.js";
import { joinPhrases, phrase } from "../../foundry/text/messages.js";
import { stakeTerm } from "../../foundry/text/table-terms.js";
import { tableName } from "../../foundry/text/tavern-text.js";
import { hasRoom, phaseOf, type Table } from "../../table/model/table.js";
import { isHalted, isTurnOf } from "../../table/model/turns.js";
import { mayClear, namesOf, waitingForDiceText, waitingText } from "../shared/awaited.js";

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
      name: tableName(table),
      names: namesOf(table.seats),
      state: stateOf(table),
      urgent: isTurnOf(table, game.user.id),
      seated,
      canJoin: !seated && hasRoom(table),
      canClear: mayClear(table) && phaseOf(table) !== "playing",
    };
  });
}
