/** Counts what each client receives, one step of play at a time. */
import type { Page } from "@playwright/test";
import { at, sum } from "../../../src/util/lists.js";
import type { LightClient } from "./light-client.js";
import { kB } from "./report.js";

const QUIET_MS = 20;

/** The frames that the busiest client received for one step. */
export type Step = string[];

export const sizeOf = (step: Step): number => sum(step.map((frame) => Buffer.byteLength(frame)));

function kindOf(frame: string): string {
  const setting = /tavern-gambit\.([a-z]+)/.exec(frame)?.[1];
  if (frame.includes('"type":"Setting"')) return setting ?? "settings";
  if (frame.includes('"type":"Actor"')) return "sheets";
  return frame.includes('"type":"ChatMessage"') ? "chat" : "messages";
}

/** Such as "table 2 × 3.1 kB, chat 1 × 1.2 kB": how many frames of each kind, and their size together. */
export function describeStep(step: Step): string {
  const kinds = [...new Set(step.map(kindOf))].map((kind) => {
    const frames = step.filter((frame) => kindOf(frame) === kind);
    return { kind, frames, size: sizeOf(frames) };
  });
  const largestFirst = kinds.toSorted((a, b) => b.size - a.size);
  return largestFirst.map(({ kind, frames, size }) => `${kind} ${kB(size)} in ${frames.length}`).join(", ");
}

export class Traffic {
  readonly #toGM: string[] = [];
  readonly #inboxes: string[][];
  /** The GM's writes that the server has yet to answer. */
  #unanswered = 0;

  constructor(patrons: LightClient[]) {
    this.#inboxes = [this.#toGM, ...patrons.map(({ frames }) => frames)];
  }

  /** Call this before the GM's page connects. */
  watch(gm: Page): void {
    gm.on("websocket", (socket) => {
      // In socket.io, a message that wants an answer begins with 42 and a number, and its answer with 43.
      socket.on("framesent", ({ payload }) => (this.#unanswered += Number(/^42\d/.test(String(payload)))));
      socket.on("framereceived", ({ payload }) => {
        this.#unanswered -= Number(String(payload).startsWith("43"));
        this.#toGM.push(String(payload));
      });
    });
  }

  /** What has come since the last call. Chat cards trail a move's answer, so this waits until the GM's tab is at rest. */
  async next(gm: Page): Promise<Step> {
    const count = (): number => sum(this.#inboxes.map(({ length }) => length));
    for (let before = -1; before !== count() || this.#unanswered > 0;) {
      before = count();
      await gm.evaluate((wait) => new Promise((rested) => setTimeout(rested, wait)), QUIET_MS);
    }
    const steps = this.#inboxes.map((frames) => frames.splice(0));
    return at(
      steps.toSorted((a, b) => sizeOf(b) - sizeOf(a)),
      0,
    );
  }
}
