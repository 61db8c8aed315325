import { isRacing, waitingFor } from "../../engine/view.js";
import { has3dDice, showDice, watchChatDice } from "../../foundry/integrations/dice-so-nice.js";
import { playSound } from "../../foundry/integrations/sounds.js";
import { MODULE_ID } from "../../foundry/module.js";
import { clock } from "../../foundry/ports/clock.js";
import type { Table } from "../../table/model/table.js";

/** The longest that a window waits for 3D dice. */
const MAX_HOLD_MS = 4000;
/** After this long, 3D dice that have not settled are taken to be lost. */
const LOST_MS = 10_000;

/** A step is `late` if it arrived while the window was busy, and `behind` if a newer one is already waiting. */
export type Lag = "none" | "late" | "behind";

/** A move against a game's own timer cannot wait for dice. */
export function isUrgent({ match }: Table): boolean {
  return match !== null && isRacing(waitingFor(match));
}

/** Shows the open dice of one window's steps, in 3D or as a sound. */
export class StepDice {
  /** Until this `performance.now()`, the last throw may be rolling. Another would queue behind it, and fall behind play. */
  #busyUntil = 0;
  #stopWaiting: (() => void) | undefined;

  /** Returns whether the step should wait for its dice. If so, `settled` is called once, later. */
  show(table: Table, lag: Lag, settled: () => void): boolean {
    if (table.thrown.length === 0) return false;
    const inChat = game.settings.get(MODULE_ID, "chatDetail") === "rolls";
    // Rolls in chat bring their own sound, and Dice So Nice shows them by itself as they arrive.
    const rolls = has3dDice() && (inChat ? lag === "none" : lag !== "behind" && performance.now() >= this.#busyUntil);
    if (!rolls) {
      if (!inChat) playSound("dice");
      return false;
    }
    const throwing = inChat ? undefined : this.#throw(table);
    if (isUrgent(table)) return false;
    this.#wait(table, throwing, settled);
    return true;
  }

  /** After this, `settled` is not called. */
  stopWaiting(): void {
    this.#stopWaiting?.();
    this.#stopWaiting = undefined;
  }

  async #throw({ thrown, seats }: Table): Promise<void> {
    this.#busyUntil = performance.now() + LOST_MS;
    const shown = await Promise.all(thrown.map(({ seat, sides, faces }) => showDice(sides, faces, seats[seat ?? -1])));
    this.#busyUntil = 0;
    if (!shown.includes(true)) playSound("dice");
  }

  /** Without `throwing`, the dice are those of the step's messages in chat. */
  #wait({ id, thrown }: Table, throwing: Promise<void> | undefined, settled: () => void): void {
    const finish = (): void => {
      if (this.#stopWaiting !== stop) return;
      this.stopWaiting();
      settled();
    };
    let rolling = thrown.length;
    const stopWatching = throwing ? undefined : watchChatDice(id, () => --rolling === 0 && finish());
    const cancelTimer = clock.after(MAX_HOLD_MS, finish);
    const stop = (): void => {
      cancelTimer();
      stopWatching?.();
    };
    this.#stopWaiting = stop;
    void throwing?.then(finish);
  }
}
