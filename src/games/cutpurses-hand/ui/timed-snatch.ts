import { clock } from "../../../foundry/ports/clock.js";
import { localize } from "../../../foundry/text/localize.js";
import type { Cancel } from "../../../table/ports.js";
import { touchedBy, type Disc, type Point } from "./geometry.js";

const COUNT_FROM = 3;
const COUNT_STEP_MS = 1000;
const SNATCH_MS = 1000;

/**
 * Runs the countdown and the one second of snatching, in a play area that redraws skip. The table can be detached or
 * attached meanwhile, so it holds no browser window's timers, and its times do not depend on when one was opened.
 */
export class TimedSnatch {
  readonly #area: HTMLElement;
  readonly #done: (coins: number[]) => void;
  readonly #listening = new AbortController();
  /** Where each pointer that is pressed was last seen. */
  readonly #pointers = new Map<number, Point>();
  readonly #taken = new Set<number>();
  #cancelWait: Cancel | undefined;
  #goAt = Infinity;

  constructor(area: HTMLElement, done: (coins: number[]) => void) {
    this.#area = area;
    this.#done = done;
    // A drag may start anywhere on the board, outside the play area too.
    this.#listen(area.closest<HTMLElement>(".tg-play-area") ?? area);
    this.#count(COUNT_FROM);
  }

  /** Until "Go!". */
  get isCounting(): boolean {
    return this.#goAt === Infinity;
  }

  stop(): void {
    this.#listening.abort();
    this.#cancelWait?.();
  }

  get #window(): Window {
    return this.#area.ownerDocument.defaultView ?? window;
  }

  #listen(surface: HTMLElement): void {
    const options = { signal: this.#listening.signal };
    const press = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      event.preventDefault();
      surface.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      this.#follow(event);
    };
    const move = (event: PointerEvent): void => {
      // Coalesced events give the true path of a fast curve. Browsers offer them only in a secure context.
      const steps = event.getCoalescedEvents?.() ?? [];
      for (const step of steps.length > 0 ? steps : [event]) this.#follow(step);
    };
    const lift = (event: PointerEvent): void => {
      if (event.type === "pointerup") this.#follow(event);
      this.#pointers.delete(event.pointerId);
    };
    surface.addEventListener("pointerdown", press, options);
    surface.addEventListener("pointermove", move, options);
    surface.addEventListener("pointerup", lift, options);
    surface.addEventListener("pointercancel", lift, options);
  }

  #count(stepsLeft: number): void {
    if (stepsLeft === 0) {
      // The second starts with the frame that shows it.
      const view = this.#window;
      const frame = view.requestAnimationFrame(() => this.#go());
      this.#cancelWait = () => view.cancelAnimationFrame(frame);
      return;
    }
    this.#show("count", String(stepsLeft));
    this.#cancelWait = clock.after(COUNT_STEP_MS, () => this.#count(stepsLeft - 1));
  }

  #go(): void {
    this.#show("go", localize("TAVERN.cutpurses-hand.Table.Go"));
    const { performance } = this.#window;
    this.#goAt = performance.timeOrigin + performance.now();
    this.#cancelWait = clock.after(SNATCH_MS, () => this.#finish());
  }

  #finish(): void {
    this.stop();
    this.#show("over", localize("TAVERN.cutpurses-hand.Table.Time"));
    this.#done([...this.#taken]);
  }

  #show(phase: "count" | "go" | "over", words: string): void {
    this.#area.dataset.phase = phase;
    const cue = this.#area.querySelector(".tg-cutpurse-cue");
    if (cue) cue.textContent = words;
  }

  #follow({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    const from = this.#pointers.get(pointerId);
    if (!from) return;
    const to = { x: clientX, y: clientY };
    this.#pointers.set(pointerId, to);
    // Judged by when the hand moved, so that a timer which fires late lends no extra time.
    const movedAt = this.#window.performance.timeOrigin + timeStamp;
    if (movedAt < this.#goAt || movedAt > this.#goAt + SNATCH_MS) return;
    for (const { element } of touchedBy(from, to, this.#coins())) {
      this.#taken.add(Number(element.dataset.coin));
      element.classList.add("is-taken");
    }
  }

  #coins(): (Disc & { element: HTMLElement })[] {
    return [...this.#area.querySelectorAll<HTMLElement>("[data-coin]")].map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2, radius: width / 2, element };
    });
  }
}
