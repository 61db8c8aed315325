import { competitorsOf, type Competition } from "../../competition/competition.js";
import type { MessageArgs } from "../../engine/message.js";
import { MODULE_ID } from "../../foundry/module.js";
import { newId, session } from "../../foundry/session.js";
import type { Action } from "../../table/net/competition-actions.js";
import type { Cancel } from "../../table/ports.js";
import { liveTables } from "../../table/storage/competition-slots.js";
import { openCompetitions, showTable } from "../framework/navigation.js";
import { request } from "../framework/requests.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { describeHosting, hostHere } from "../shared/hosting.js";
import { competitionText, confirmAction, helpFor, stageOf, type ActionQuestion } from "./competition-text.js";
import { downloadCsv, downloadJson } from "./downloads.js";
import { findCompetition, tableOfMatch } from "./find-competition.js";

/** What `templates/competitions/header.hbs` is given, besides each kind's own `terms` and `mayDelete`. */
interface HeaderContext {
  name: string;
  stage: string;
  isGM: boolean;
  hosting: ReturnType<typeof describeHosting>;
  help: string[] | false;
  working: boolean;
}

type AnyBoardWindow = BoardWindow<Competition, object>;

export function boardWindowId(competition: string): string {
  return `${MODULE_ID}-competition-${competition}`;
}

/** What a league's window and a tournament's have in common. */
export abstract class BoardWindow<Kind extends Competition, Context extends object> extends TavernWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 960, height: 680 },
    actions: {
      exportJson: BoardWindow.#onExportJson,
      exportCsv: BoardWindow.#onExportCsv,
      showTable: BoardWindow.#onShowTable,
      delete: BoardWindow.#onDelete,
      toggleHelp: BoardWindow.#onToggleHelp,
      showList: openCompetitions,
      hostHere,
    },
  };

  protected competition: Kind;
  /** The actions that the host has yet to answer, so that the same one is not sent twice. */
  readonly #pending = new Set<string>();
  #progress: { done: number; total: number } | undefined;
  #stopWatchingProgress: Cancel | undefined;
  #shownState: string | undefined;
  #showsHelp = false;

  constructor(competition: Kind) {
    super({ id: boardWindowId(competition.id) });
    this.competition = competition;
  }

  protected abstract isOwnKind(competition: Competition): competition is Kind;
  protected abstract describeBoard(): Context;

  protected describe(): HeaderContext & Context {
    if (this.#shownState === undefined) this.#refresh();
    const { name, kind } = this.competition;
    return {
      name,
      stage: stageOf(this.competition),
      isGM: game.user.isGM,
      hosting: describeHosting(),
      help: this.#showsHelp && helpFor(kind),
      working: this.#progress !== undefined,
      ...this.describeBoard(),
    };
  }

  /** Redraws only when something shown has changed: this runs after every move, and a long ladder is slow to render. */
  protected override tablesChanged(): void {
    const change = this.#refresh();
    if (change === "gone") void this.close();
    else if (change === "changed") this.redraw();
  }

  #refresh(): "gone" | "changed" | "same" {
    const found = findCompetition(this.competition.id);
    if (!found || !this.isOwnKind(found.competition)) return "gone";
    const { competition, revision } = found;
    const { tables, interruption } = session().client;
    const players = competitorsOf(competition).map(({ user, name, img }) => [user, name, img]);
    const state = [revision, interruption, players, liveTables(tables, competition.id).map(({ id }) => id)].join();
    if (state === this.#shownState) return "same";
    this.competition = found.competition;
    this.#shownState = state;
    return "changed";
  }

  protected override listen(): void {
    this.#stopWatchingProgress = session().client.onProgress((progress) => {
      if (progress.competition !== this.competition.id || !this.#progress) return;
      this.#progress = progress;
      this.#drawProgress();
    });
    this.tablesChanged();
  }

  protected override drawn(): void {
    this.#drawProgress();
  }

  protected override closed(): void {
    this.#stopWatchingProgress?.();
  }

  protected async send(action: Action): Promise<boolean> {
    const key = JSON.stringify(action);
    if (this.#pending.has(key)) return false;
    this.#pending.add(key);
    const { id, money } = this.competition;
    const isGranted = await request({ type: "compete", id: newId(), competition: id, action }, money);
    this.#pending.delete(key);
    return isGranted;
  }

  protected confirm(question: ActionQuestion, args: MessageArgs = {}): Promise<boolean> {
    return confirmAction(question, args, this.competition);
  }

  protected async sendIfConfirmed(question: ActionQuestion, args: MessageArgs, action: Action): Promise<boolean> {
    return (await this.confirm(question, args)) && this.send(action);
  }

  protected async sendWithProgress(question: ActionQuestion, args: MessageArgs, action: Action): Promise<void> {
    if (!(await this.confirm(question, args)) || this.#progress) return;
    this.#progress = { done: 0, total: 0 };
    this.redraw();
    await this.send(action);
    this.#progress = undefined;
    this.redraw();
  }

  protected async goToMatch(key: string): Promise<void> {
    const table = tableOfMatch(this.competition, key);
    if (table !== undefined) await showTable(table);
  }

  /** Updates the progress bar directly, since a redraw for each match would take longer than the matches do. */
  #drawProgress(): void {
    const bar = this.element.querySelector("progress");
    if (!bar?.nextElementSibling || !this.#progress?.total) return;
    const { done, total } = this.#progress;
    bar.value = done / total;
    bar.nextElementSibling.textContent = competitionText("Progress", { match: done + 1, total });
  }

  static #onExportJson(this: AnyBoardWindow): void {
    downloadJson(this.competition);
  }

  static #onExportCsv(this: AnyBoardWindow): void {
    downloadCsv(this.competition);
  }

  static async #onShowTable(this: AnyBoardWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await showTable(dataset.id ?? "");
  }

  static async #onDelete(this: AnyBoardWindow): Promise<void> {
    await this.sendIfConfirmed("Delete", { seat: this.competition.name }, { do: "delete" });
  }

  static #onToggleHelp(this: AnyBoardWindow): void {
    this.#showsHelp = !this.#showsHelp;
    this.redraw();
  }
}
