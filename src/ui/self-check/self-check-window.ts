import { isRefusal } from "../../engine/message.js";
import { MODULE_ID } from "../../foundry/module.js";
import { localize } from "../../foundry/text/localize.js";
import { notify } from "../../foundry/text/messages.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { templatePath } from "../../foundry/text/templates.js";
import type { LineResult } from "../../self-check/line.js";
import { showWindow } from "../framework/show-window.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { markSelfCheckOffered } from "./offer.js";
import { reportOf } from "./report.js";

const WINDOW_ID = `${MODULE_ID}-self-check`;
/** What needs the GM's attention comes first. */
const STATUSES = ["fail", "skipped", "pass"] as const;

interface SelfCheckContext {
  isRunning: boolean;
  summary: string;
  rows: (LineResult & { name: string; label: string })[];
  /** Shown only if it could not be copied, to be copied by hand. */
  report: string | false;
  copied: boolean;
}

function summaryOf(results: LineResult[]): string {
  const count = (wanted: LineResult["status"]): number => results.filter(({ status }) => status === wanted).length;
  if (count("fail") > 0) return formatCount("TAVERN.SelfCheck.Summary.Failed", count("fail"));
  return localize(count("skipped") > 0 ? "TAVERN.SelfCheck.Summary.Skipped" : "TAVERN.SelfCheck.Summary.Passed");
}

/** Runs the self-check as it opens, and shows the results. */
export class SelfCheckWindow extends TavernWindow<SelfCheckContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TAVERN.SelfCheck.Title" },
    position: { width: 640, height: 560 },
    actions: { checkAgain: SelfCheckWindow.#onCheckAgain, copyReport: SelfCheckWindow.#onCopyReport },
  };
  static override PARTS = { main: { template: templatePath("self-check/self-check") } };

  /** `undefined` during a run. */
  #results: LineResult[] | undefined;
  #copy: "done" | "failed" | undefined;

  static async open(): Promise<void> {
    markSelfCheckOffered();
    const window = await showWindow(WINDOW_ID, () => new SelfCheckWindow());
    if (window instanceof SelfCheckWindow) void window.#run();
  }

  /** Loads no partials and follows no tables, so that it still opens when those are what is broken. */
  protected override async _prepareContext(): Promise<SelfCheckContext & { windowId: string }> {
    return { windowId: this.id, ...this.describe() };
  }

  protected describe(): SelfCheckContext {
    const results = this.#results ?? [];
    return {
      isRunning: !this.#results,
      summary: this.#results ? summaryOf(results) : localize("TAVERN.SelfCheck.Summary.Running"),
      rows: STATUSES.flatMap((wanted) => results.filter(({ status }) => status === wanted)).map((result) => ({
        ...result,
        name: localize(`TAVERN.SelfCheck.Line.${result.id}.Name`),
        label: localize(`TAVERN.SelfCheck.Status.${result.status}`),
      })),
      report: this.#copy === "failed" && reportOf(results),
      copied: this.#copy === "done",
    };
  }

  async #run(): Promise<void> {
    this.#results = undefined;
    this.#copy = undefined;
    this.redraw();
    try {
      const results = await (await import("../../self-check/index.js")).checkWorld();
      if (isRefusal(results)) {
        notify("warn", results.refused);
        return void this.close();
      }
      this.#results = results;
    } catch (error) {
      // The check reports every fault as a result, so its own script is what did not load.
      console.warn(`${MODULE_ID} |`, error);
      this.#results = [{ id: "scripts", status: "fail", text: localize("TAVERN.SelfCheck.Line.scripts.Fail") }];
    }
    this.redraw();
  }

  static async #onCheckAgain(this: SelfCheckWindow): Promise<void> {
    await this.#run();
  }

  /** Foundry's helper works over plain http, where `navigator.clipboard` is missing, but not from a detached window. */
  static async #onCopyReport(this: SelfCheckWindow): Promise<void> {
    try {
      await game.clipboard.copyPlainText(reportOf(this.#results ?? []));
      this.#copy = this.element.ownerDocument === document ? "done" : "failed";
    } catch {
      this.#copy = "failed";
    }
    this.redraw();
  }
}
