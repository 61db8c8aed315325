import * as v from "valibot";
import type { BoardProps, Controls, Presenter, Segment } from "../../engine/contracts/game-ui.js";
import { showDice } from "../../foundry/integrations/dice-so-nice.js";
import { playSound } from "../../foundry/integrations/sounds.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { session } from "../../foundry/session.js";
import { awaitedDice } from "../../table/model/awaited-dice.js";
import { latestEvents, type Table } from "../../table/model/table.js";
import { tryRead } from "../../util/try-read.js";
import { uiFor } from "../board/game-uis.js";
import { HintPanel } from "./context/hint-panel.js";
import { myAwaitedDice } from "./own-dice.js";

/** Local storage has, by table, the half-made move of the seat that was last played there. */
const STORAGE_KEY = "drafts";
const draftsSchema = v.fallback(v.record(v.string(), v.object({ owner: v.string(), draft: v.unknown() })), () => ({}));

function showCup(faces: number[]): void {
  const sides = faces.map(() => 6);
  void showDice(sides, faces, { user: game.user.id, actor: null }).then((isShown) => isShown || playSound("dice"));
}

interface Presented {
  /** For the game's template. */
  context: object | undefined;
  prompt?: Segment[] | undefined;
  summary?: Segment[] | undefined;
}

/**
 * Runs a presenter's code. A game need not be able to draw a match that waits for dice, or was ended while it did, so
 * a failure there gives `undefined`.
 */
function presenting<T>(table: Table, work: () => T): T | undefined {
  return awaitedDice(table) || table.ending ? tryRead(work) : work();
}

/** What a window keeps for the seat that it plays in one match. */
export class SeatState {
  readonly seat: number | undefined;
  readonly presenter: Presenter;
  readonly hintPanel = new HintPanel();
  readonly #table: string;
  /** Names the match and the seat, so that a half-made move never carries over to another. */
  readonly #owner: string;
  #lastContext: object | undefined;
  /** The seat's counter once the move or roll that this window last sent has been played. */
  #counterAfterActing: number | undefined;

  constructor(table: Table, controls: Pick<Controls, "redraw" | "play">) {
    this.seat = session().client.seatPlayedAt(table);
    this.#table = table.id;
    this.#owner = ownerAt(table);
    const saved = v.parse(draftsSchema, recall(STORAGE_KEY))[table.id];
    const savedDraft = saved?.owner === this.#owner ? saved.draft : undefined;
    this.presenter = uiFor(table).presenter({ ...controls, showCup, savedDraft });
  }

  isFor(table: Table): boolean {
    return this.#owner === ownerAt(table);
  }

  /** The last board stays if the game cannot draw this one. */
  present(table: Table, props: BoardProps): Presented {
    const { presenter } = this;
    const presented = presenting(table, () => ({
      context: presenter.present(props),
      prompt: presenter.prompt?.(props),
      summary: presenter.summary?.(props),
    }));
    this.#lastContext = presented?.context ?? this.#lastContext;
    return presented ?? { context: this.#lastContext };
  }

  drawn(element: HTMLElement, table: Table, props: BoardProps): void {
    presenting(table, () => this.presenter.drawn?.(element, props));
  }

  /** Notes that this window is sending a move or a roll. */
  acted(table: Table): void {
    const seat = table.seats[this.seat ?? -1];
    this.#counterAfterActing = seat && seat.counter + 1;
  }

  /**
   * Whether to ask for the player's own dice without a click. That is so once, when they follow straight from what
   * this window sent and there is no result to read first.
   */
  takeRollDue(table: Table): boolean {
    if (table.seats[this.seat ?? -1]?.counter !== this.#counterAfterActing) return false;
    this.#counterAfterActing = undefined;
    return myAwaitedDice(table) !== undefined && !latestEvents(table).some(({ linger }) => linger);
  }

  pick(what: string, value: string, props: BoardProps): void {
    this.presenter.pick?.(what, value, props);
    const draft = this.presenter.draft?.();
    if (draft === undefined) return;
    const live = Object.entries(v.parse(draftsSchema, recall(STORAGE_KEY))).filter(([id]) => session().client.find(id));
    remember(STORAGE_KEY, { ...Object.fromEntries(live), [this.#table]: { owner: this.#owner, draft } });
  }
}

function ownerAt(table: Table): string {
  return `${table.matchId} ${session().client.seatPlayedAt(table)}`;
}
