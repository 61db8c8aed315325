import { clock } from "../foundry/ports/clock.js";
import { localize } from "../foundry/text/localize.js";
import { Fault, lineName, Skipped, type Line, type LineId, type LineResult } from "./line.js";
import { withoutNames } from "./without-names.js";

/** Settles as the work does, or rejects at a time on `clock`. The work itself goes on. */
export function before<T>(deadlineMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(deadlineMs - clock.now(), () => reject(new Fault("NoAnswer")));
    work.then(resolve, reject).finally(cancel);
  });
}

async function attempt(line: Line, deadlineMs: number): Promise<LineResult> {
  const { id } = line;
  try {
    await before(deadlineMs, line.run());
    return { id, status: "pass", text: localize(`TAVERN.SelfCheck.Line.${id}.Pass`) };
  } catch (error) {
    if (error instanceof Skipped) return { id, status: "skipped", text: error.message };
    // Our own causes name nobody. Foundry's and other packages' may.
    const message = error instanceof Error ? error.message : String(error);
    const cause = error instanceof Fault ? message : withoutNames(message);
    return { id, status: "fail", text: localize(`TAVERN.SelfCheck.Line.${id}.Fail`), cause };
  }
}

async function attemptAfter(line: Line, needed: LineResult | undefined, deadlineMs: number): Promise<LineResult> {
  if (!needed || needed.status === "pass") return attempt(line, deadlineMs);
  const { message } = new Skipped("Needs", { line: lineName(needed.id) });
  return { id: line.id, status: "skipped", text: needed.status === "skipped" ? needed.text : message };
}

/** Tries the lines at the same time, so that one which hangs costs the others nothing. It never rejects. */
export function runLines(lines: Line[], deadlineMs: number): Promise<LineResult[]> {
  const results = new Map<LineId | undefined, Promise<LineResult>>();
  for (const line of lines) {
    const needed = Promise.resolve(results.get(line.needs));
    results.set(
      line.id,
      needed.then((result) => attemptAfter(line, result, deadlineMs)),
    );
  }
  return Promise.all(results.values());
}
