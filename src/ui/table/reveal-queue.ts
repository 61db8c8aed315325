import { showDice } from "../../foundry/integrations/dice-so-nice.js";
import { playSound } from "../../foundry/integrations/sounds.js";
import { MODULE_ID } from "../../foundry/module.js";
import { latestEvents, type Table } from "../../table/model/table.js";
import { uiFor } from "../board/game-uis.js";
import { markRevealing } from "../chat-cards/hide-during-reveal.js";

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

function playStepEffects(before: Table, table: Table): void {
  // Rolls in chat bring their own sound, and Dice So Nice shows them by itself.
  const thrown = game.settings.get(MODULE_ID, "chatDetail") === "rolls" ? [] : table.thrown;
  const shown = thrown.map(({ seat, sides, faces }) => showDice(sides, faces, table.seats[seat ?? -1]?.user ?? null));
  if (shown.includes(false)) playSound("dice");
  else if (thrown.length === 0 && latestEvents(table).some(({ linger }) => linger)) playSound("cup");
  if (!table.match?.outcome && (table.match?.pot ?? 0) > (before.match?.pot ?? 0)) playSound("coins");
}

/** Holds a window on an older state of its table until that state's reveal ends, and plays each step's sounds and dice. */
export class RevealQueue {
  readonly #redraw: () => void;
  #shown: Table;
  /** The state before the one that is shown, for as long as its reveal is playing. */
  #beforeReveal: Table | undefined;
  #revealMs = 0;
  /** States with a reveal that arrived during the current one, followed by the newest state. */
  #queued: Table[] = [];
  #holdTimer: ReturnType<typeof setTimeout> | undefined;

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
    const newest = this.#queued.at(-1) ?? this.#shown;
    if (this.#holdTimer === undefined) return this.#show(table);
    if (!isNewStep(newest, table)) {
      if (newest === this.#shown) return this.#show(table);
      this.#queued.pop();
    } else if (revealMsOf(table) > 0 || table.match?.outcome) {
      markRevealing(table.id, this.#revealMs + HOLD_AFTER_REVEAL_MS + revealMsOf(table));
    }
    this.#queued = [...this.#queued.filter((one) => revealMsOf(one) > 0), table].slice(-MAX_QUEUED_STATES);
  }

  dispose(): void {
    clearTimeout(this.#holdTimer);
  }

  #show(table: Table): void {
    const before = this.#shown;
    this.#shown = table;
    if (isNewStep(before, table)) this.#startStep(before, table);
    this.#redraw();
  }

  #startStep(before: Table, table: Table): void {
    playStepEffects(before, table);
    this.#revealMs = revealMsOf(table);
    if (table.match?.outcome) setTimeout(() => playSound("coins"), this.#revealMs);
    if (this.#revealMs === 0) return;
    markRevealing(table.id, this.#revealMs);
    if (before.matchId === table.matchId && before.match) this.#beforeReveal = before;
    this.#holdTimer = setTimeout(() => this.#endReveal(), this.#revealMs);
  }

  #endReveal(): void {
    this.#beforeReveal = undefined;
    this.#redraw();
    this.#holdTimer = setTimeout(() => {
      this.#holdTimer = undefined;
      for (const next of this.#queued.splice(0)) this.receive(next);
    }, HOLD_AFTER_REVEAL_MS);
  }
}
