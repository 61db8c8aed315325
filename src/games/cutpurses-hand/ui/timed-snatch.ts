import { localize } from "../../../foundry/text/localize.js";
import { touchedBy, type Disc, type Point } from "./geometry.js";

const COUNT_FROM = 3;
const COUNT_STEP_MS = 1000;
const SNATCH_MS = 1000;

/**
 * Runs the countdown and the one second of snatching, in a play area that redraws skip. It uses the timers of the
 * area's own window, which is not the main one once a table is detached.
 */
export class TimedSnatch {
  readonly #area: HTMLElement;
  readonly #window: Window;
  readonly #done: (coins: number[]) => void;
  readonly #listening: AbortController;
  /** Where each pointer that is pressed was last seen. */
  readonly #pointers = new Map<number, Point>();
  readonly #taken = new Set<number>();
  #timer = 0;
  #frame = 0;
  #goAt = Infinity;

  constructor(area: HTMLElement, done: (coins: number[]) => void) {
    const window = area.ownerDocument.defaultView;
    if (!window) throw new TypeError("The play area is in no window.");
    this.#area = area;
    this.#window = window;
    this.#done = done;
    this.#listening = new window.AbortController();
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
    this.#window.clearTimeout(this.#timer);
    this.#window.cancelAnimationFrame(this.#frame);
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
      this.#frame = this.#window.requestAnimationFrame(() => this.#go());
      return;
    }
    this.#show("count", String(stepsLeft));
    this.#timer = this.#window.setTimeout(() => this.#count(stepsLeft - 1), COUNT_STEP_MS);
  }

  #go(): void {
    this.#show("go", localize("TAVERN.cutpurses-hand.Table.Go"));
    this.#goAt = this.#window.performance.now();
    this.#timer = this.#window.setTimeout(() => this.#finish(), SNATCH_MS);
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
    if (timeStamp < this.#goAt || timeStamp > this.#goAt + SNATCH_MS) return;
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
