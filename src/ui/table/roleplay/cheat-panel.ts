/** The `tg-cheat-panel` partial. It is built from the viewer's own `CheatView`, so it cannot show another seat's cheat. */
import type { BoardProps, Segment } from "../../../engine/contracts/game-ui.js";
import { cheatsOf } from "../../../table/roleplay/game-cheats.js";
import { isRacing, isWaitingOn, waitingFor } from "../../../engine/view.js";
import { session } from "../../../foundry/session.js";
import { gameText } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { phrase, splitAgainstEnrichers } from "../../../foundry/text/messages.js";
import type { CheatView, PrivateNotice } from "../../../table/model/roleplay-state.js";
import { phaseOf, type Table } from "../../../table/model/table.js";
import { isHalted } from "../../../table/model/turns.js";
import { takesAccusations } from "../../../table/roleplay/accusations.js";

/** A cheat is told its total and then what came of it. */
const NEWS_LINES = 2;

interface CheatButton {
  /** Such as "Cheat: glimpse a die". */
  label: string;
  /** What it does. */
  hint: string;
  used: number;
  armed: boolean;
  left: Segment[];
  possible: boolean;
}

interface Suspect {
  index: number;
  name: string[];
}

interface NoticeLine {
  number: number;
  phrase: Segment[];
  highlight: boolean | undefined;
  past: boolean;
}

export interface CheatPanelContext {
  cheat: CheatButton | false;
  /** The label of the button that reads a face, while there is one to read. */
  reading: Segment[] | undefined;
  suspects: Suspect[] | false;
  /** Newest first. One is `past` once the dice or the bid that it is about have gone. */
  notices: NoticeLine[];
  /** The notices that the latest cheat or reading brought, for below the board. */
  news: NoticeLine[];
}

/** Whether the seat is making a timed move. A cheat now would be used up too late to help. */
function isInTimedMove({ match }: Table, seat: number): boolean {
  const wait = match && waitingFor(match);
  return wait !== null && isRacing(wait) && isWaitingOn(wait, seat);
}

function describeCheat(table: Table, seat: number, cheatView: CheatView | undefined): CheatButton {
  const { cheatsUsed: used = 0, armed = false } = cheatView ?? {};
  const left = table.roleplay.cheats - used;
  return {
    label: localize("TAVERN.Roleplay.Sly.Cheat", { name: gameText(table, "Cheat.Name", "") }),
    hint: gameText(table, "Cheat.Hint", ""),
    used,
    armed,
    left: phrase({ key: "TAVERN.Roleplay.Sly.Left", args: { left } }),
    possible: left > 0 && !armed && !isHalted(table) && !isInTimedMove(table, seat),
  };
}

function describeReading(table: Table, seat: number, notices: PrivateNotice[]): Segment[] | undefined {
  const subject = table.match && !isHalted(table) && cheatsOf(table)?.tell?.subject(table.match.board, seat);
  if (!subject || notices.some(({ occasion }) => occasion === subject.occasion)) return undefined;
  return phrase({ key: "TAVERN.Roleplay.Sly.Face", args: { seat: subject.seat } }, table);
}

function describeSuspects(table: Table, seat: number): Suspect[] {
  return table.seats.flatMap(({ name }, index) => {
    const isAccused = table.sideshow.charges.some(({ accuser, accused }) => accuser === seat && accused === index);
    return index === seat || isAccused || isHalted(table) ? [] : { index, name: splitAgainstEnrichers(name) };
  });
}

export function describeCheatPanel(table: Table): CheatPanelContext | undefined {
  const { client } = session();
  const { cheats } = table.roleplay;
  const seat = client.seatAt(table);
  if (seat === undefined) return undefined;
  const cheatView = client.cheatViewAt(table);
  const notices = cheatView?.asides ?? [];
  const isOver = phaseOf(table) === "over";
  if (isOver ? !takesAccusations(table) : cheats === 0 && !table.roleplay.reading) return undefined;
  const reading = table.roleplay.reading && !isOver ? describeReading(table, seat, notices) : undefined;
  const occasion = table.match && cheatsOf(table)?.tell?.subject(table.match.board, seat)?.occasion;
  const isPast = (notice: PrivateNotice): boolean =>
    notice.glimpse
      ? notice.glimpse.deal !== table.deal?.id
      : Boolean(notice.occasion && occasion && notice.occasion !== occasion);
  const lines = notices.map((notice, number) => ({
    number,
    phrase: phrase(notice.told, table),
    highlight: notice.told.highlight,
    past: isPast(notice),
  }));
  return {
    cheat: cheats > 0 && !isOver && describeCheat(table, seat, cheatView),
    reading,
    suspects: cheats > 0 && describeSuspects(table, seat),
    notices: lines.toReversed(),
    news: lines.slice(-NEWS_LINES).filter(({ past }) => !past),
  };
}

/** What the game's board may show of the viewer's own cheating. */
export function glimpsesAt(table: Table): Pick<BoardProps, "glimpsed" | "cheatArmed"> {
  const { client } = session();
  const cheatView = client.seatPlayedAt(table) === client.seatAt(table) ? client.cheatViewAt(table) : undefined;
  return {
    glimpsed: (cheatView?.asides ?? []).flatMap(({ glimpse }) =>
      glimpse && glimpse.deal === table.deal?.id ? [glimpse.seen] : [],
    ),
    cheatArmed: cheatView?.armed ?? false,
  };
}
