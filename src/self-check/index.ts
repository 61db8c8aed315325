/**
 * "Check this world" tries what the module relies on, in the GM's own world. This file needs only the scripts that a
 * world starts with, so that it can report on the others.
 */
import { isRefusal, refuse, type Refusal } from "../engine/message.js";
import { MODULE_ID } from "../foundry/module.js";
import { clock } from "../foundry/ports/clock.js";
import { localize } from "../foundry/text/localize.js";
import { deleteLeftovers } from "./leftovers.js";
import type { Line, LineResult } from "./line.js";
import { before, runLines } from "./run-lines.js";

/** Together they stay under the 20 seconds that the window promises. */
const LINES_MS = 14_000;
const CLEAN_UP_MS = 4000;

export interface SelfCheck {
  checks: { id: string; status: LineResult["status"]; detail: string }[];
}

async function loadLines(): Promise<Line[]> {
  const [{ createLines }, { hostPorts }] = await Promise.all([
    import("./lines/index.js"),
    import("../foundry/ports/host-ports.js"),
  ]);
  return createLines(hostPorts);
}

/** One file from each of the chunks in `vite.config.ts`, and the other lines. */
const scripts: Line = {
  id: "scripts",
  async run() {
    await Promise.all([
      import("../runtime.js"),
      import("../host/host.js"),
      import("../ui/table/table-window.js"),
      import("./lines/table-window.js"),
      loadLines(),
    ]);
  },
};

let running: Promise<LineResult[]> | undefined;

function refusal(): Refusal | undefined {
  if (!game.user.isGM) return refuse("TAVERN.Refused.GMOnly");
  return game.user.can("SETTINGS_MODIFY") ? undefined : refuse("TAVERN.Refused.SettingsPermission");
}

/** Deletes what a run left that a reload cut short, or that a slow server stored after the run had ended. */
export function cleanUp(): void {
  if (running || refusal()) return;
  deleteLeftovers().catch((error: unknown) => console.warn(`${MODULE_ID} | The self-check left something.`, error));
}

/** A line that ran out of time may yet finish, and store something. */
function withLateCleanUp(line: Line): Line {
  return { ...line, run: () => line.run().finally(cleanUp) };
}

async function run(): Promise<LineResult[]> {
  const deadlineMs = clock.now() + LINES_MS;
  // If they cannot be loaded, `scripts` says so.
  const lines = before(deadlineMs, loadLines()).catch(() => []);
  const results = await Promise.all([
    runLines([scripts], deadlineMs),
    lines.then((loaded) => runLines(loaded.map(withLateCleanUp), deadlineMs)),
  ]);
  const cleaned = await runLines([{ id: "cleanUp", run: deleteLeftovers }], clock.now() + CLEAN_UP_MS);
  return [...results.flat(), ...cleaned];
}

/** A call during a run gets that run's results. */
export async function checkWorld(): Promise<LineResult[] | Refusal> {
  return refusal() ?? (running ??= run().finally(() => (running = undefined)));
}

export async function selfCheck(): Promise<SelfCheck | Refusal> {
  const results = await checkWorld();
  if (isRefusal(results)) return results;
  const checks = results.map(({ id, status, text, cause }) => ({
    id,
    status,
    detail: cause === undefined ? text : `${text} ${localize("TAVERN.SelfCheck.Details", { cause })}`,
  }));
  return { checks };
}
