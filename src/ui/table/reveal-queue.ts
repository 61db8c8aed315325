import { playSound } from "../../foundry/integrations/sounds.js";
import { clock } from "../../foundry/ports/clock.js";
import { latestEvents, type Table } from "../../table/model/table.js";
import type { Cancel } from "../../table/ports.js";
import { uiFor } from "../board/game-uis.js";
import { heldNews } from "../chat-cards/hide-during-reveal.js";
import { isUrgent, StepDice, type Lag } from "./step-dice.js";

/** How long a reveal stays on the table after its animation ends. */
const HOLD_AFTER_REVEAL_MS = 700;
/** A window that falls further behind than this skips the older reveals. */
const MAX_QUEUED_STATES = 2;

function isNewStep(before: Table, table: Table): boolean {
  return table.matchId !== before.matchId || table.steps !== before.steps;
}

/** How long the latest step's reveal animation takes. */
function revealMsOf(table: Table): number {
  const hasReveal = table.ending === null && latestEvents(table).some(({ linger }) => linger);
  if (!table.match || !hasReveal || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  return uiFor(table).revealMs?.(table.match.board) ?? 0;
}

function playStepSounds(before: Table, table: Table, revealMs: number): void {
  if (table.thrown.length === 0 && latestEvents(table).some(({ linger }) => linger)) playSound("cup");
  if (table.match?.outcome) clock.after(revealMs, () => playSound("coins"));
  else if ((table.match?.pot ?? 0) > (before.match?.pot ?? 0)) playSound("coins");
}

/**
 * Takes a window through each step of its table: the step's 3D dice roll over the state before it, and then its reveal
 * plays and stays a moment. Meanwhile newer states wait, and so does the table's news in chat.
 */
export class RevealQueue {
  readonly #redraw: () => void;
  readonly #dice = new StepDice();
  #shown: Table;
  /** The step whose dice are rolling. It has yet to be shown. */
  #rolling: Table | undefined;
  /** The state before the one that is shown, for as long as its reveal is playing. */
  #beforeReveal: Table | undefined;
  #isRevealing = false;
  /** States with a reveal that arrived during the current step, followed by the newest state. */
  #queued: Table[] = [];
  #cancelHold: Cancel | undefined;

  constructor(table: Table, redraw: () => void) {
    this.#shown = table;
    this.#redraw = redraw;
  }

  get shown(): Table {
    return this.#shown;
  }

  /** As much of the table as the viewer has seen revealed. Pot, purses and the result are drawn from this. */
  get revealed(): Table {
    return this.#beforeReveal ?? this.#shown;
  }

  receive(table: Table): void {
    if (isNewStep(this.#queued.at(-1) ?? this.#rolling ?? this.#shown, table)) {
      this.#queued = [...this.#queued.filter((one) => revealMsOf(one) > 0), table].slice(-MAX_QUEUED_STATES);
    } else if (this.#queued.length > 0) {
      this.#queued = this.#queued.with(-1, table);
    } else {
      if (this.#rolling) this.#rolling = table;
      else this.#shown = table;
      this.#redraw();
    }
    if (isUrgent(table)) this.#land();
    this.#advance("none");
  }

  dispose(): void {
    this.#cancelHold?.();
    this.#dice.stopWaiting();
    this.#holdNews(false);
  }

  /** Begins queued steps until one has to be waited for. */
  #advance(lag: Lag): void {
    while (!this.#rolling && this.#cancelHold === undefined) {
      const table = this.#queued.shift();
      if (!table) break;
      const isHeld = this.#dice.show(table, this.#queued.length > 0 ? "behind" : lag, () => {
        this.#land();
        this.#advance("late");
      });
      if (isHeld) this.#rolling = table;
      else this.#show(table);
    }
    this.#holdNews(this.#rolling !== undefined || this.#isRevealing || this.#queued.length > 0);
  }

  #land(): void {
    const table = this.#rolling;
    this.#rolling = undefined;
    this.#dice.stopWaiting();
    if (table) this.#show(table);
  }

  #show(table: Table): void {
    const before = this.#shown;
    const revealMs = revealMsOf(table);
    this.#shown = table;
    playStepSounds(before, table, revealMs);
    if (revealMs > 0) {
      this.#isRevealing = true;
      if (before.matchId === table.matchId && before.match) this.#beforeReveal = before;
      this.#cancelHold = clock.after(revealMs, () => this.#endReveal());
    }
    this.#redraw();
  }

  #endReveal(): void {
    this.#isRevealing = false;
    this.#beforeReveal = undefined;
    this.#redraw();
    this.#holdNews(this.#queued.length > 0);
    this.#cancelHold = clock.after(HOLD_AFTER_REVEAL_MS, () => {
      this.#cancelHold = undefined;
      this.#advance("late");
    });
  }

  #holdNews(isHeld: boolean): void {
    const { id } = this.#shown;
    const hidden = heldNews.get(id) ?? [];
    if (isHeld) return void heldNews.set(id, hidden);
    heldNews.delete(id);
    for (const style of hidden) style.removeProperty("visibility");
  }
}
