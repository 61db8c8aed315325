/** Sends a downtime to the host, for the window and the API alike, and shows its progress if it takes long. */
import type { Refusal } from "../../engine/message.js";
import { MODULE_ID } from "../../foundry/module.js";
import { clock } from "../../foundry/ports/clock.js";
import { newId, session } from "../../foundry/session.js";
import { sentence } from "../../foundry/text/messages.js";
import { templatePath } from "../../foundry/text/templates.js";
import type { DowntimeSetup } from "../../table/downtime/downtime.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";

/** Leaves the window time to be drawn within a second. */
const PROGRESS_AFTER_MS = 600;

interface ProgressContext {
  done: number;
  total: number;
  text: string;
}

class DowntimeProgress extends TavernWindow<ProgressContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "TAVERN.Downtime.Button", resizable: false },
    position: { width: 320 },
  };
  static override PARTS = { main: { template: templatePath("downtime/progress") } };

  #done = 0;
  readonly #total: number;

  constructor(id: string, days: number) {
    super({ id: `${MODULE_ID}-downtime-progress-${id}` });
    this.#total = days;
  }

  advance(done: number): void {
    this.#done = done;
    this.redraw();
  }

  protected describe(): ProgressContext {
    const [done, total] = [this.#done, this.#total];
    return { done, total, text: sentence({ key: "TAVERN.Downtime.Progress", args: { day: done + 1, days: total } }) };
  }
}

/** Resolves to the id of its ledger entry. */
export async function requestDowntime(setup: DowntimeSetup): Promise<{ id: string } | Refusal> {
  const { client } = session();
  const id = newId();
  const progress = new DowntimeProgress(id, setup.days);
  let showing: Promise<void> | undefined;
  const cancels = [
    clock.after(PROGRESS_AFTER_MS, () => (showing = progress.show({ takesFocus: false }))),
    client.onProgress(({ competition, done }) => competition === id && progress.advance(done)),
  ];
  const refusal = await client.send({ type: "downtime", id, ...setup });
  for (const cancel of cancels) cancel();
  void showing?.then(() => progress.close());
  return refusal ?? { id };
}
