import type { BoardProps, Segment } from "../../../engine/contracts/game-ui.js";
import type { GameEvent } from "../../../engine/message.js";
import { isSeatView } from "../../../engine/view.js";
import { chooseMove } from "../../../npc/choose-move.js";
import { MASTER_PROFILE } from "../../../npc/profile.js";
import type { Table } from "../../../table/model/table.js";
import { tutorFor } from "../../board/game-uis.js";

export interface HintPanelContext {
  odds: Segment[][];
  hint: Segment[] | undefined;
  /** There is more than one move, so a hint could help. */
  hasChoice: boolean;
}

/** Odds and hints for a learner. Both are worked out in their own browser, from their own view. */
export class HintPanel {
  /** The NPC strategy behind a hint is partly random, so the hint is worked out once a turn and kept. */
  #hint: { turn: string; advice?: GameEvent } | undefined;

  requestHint(table: Table, props: BoardProps): void {
    this.#hint ??= { turn: turnOf(table, props) };
  }

  describe(table: Table, props: BoardProps): HintPanelContext | undefined {
    const { view } = props;
    if (this.#hint?.turn !== turnOf(table, props)) this.#hint = undefined;
    if (!props.showsOdds || !isSeatView(view) || props.moves.length === 0 || props.awaitsSecret) return undefined;
    const tutor = tutorFor(view);
    if (!tutor) return undefined;
    const profile = { ...MASTER_PROFILE, playsForPoints: table.fixture !== null };
    if (this.#hint) this.#hint.advice ??= tutor.advise(view, chooseMove(view, profile, Math.random));
    const hint = this.#hint?.advice && props.phrase(this.#hint.advice);
    return { odds: tutor.odds(view).map(props.phrase), hint, hasChoice: props.moves.length > 1 };
  }
}

/** Changes whenever the viewer's seat has moved. */
function turnOf({ seats }: Table, { view: { viewer } }: BoardProps): string {
  return typeof viewer === "number" ? `${viewer} ${seats[viewer]?.counter}` : viewer;
}
