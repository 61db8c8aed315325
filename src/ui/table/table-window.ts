import * as v from "valibot";
import { showDice } from "../../foundry/dice-so-nice.js";
import { MODULE_ID } from "../../foundry/module.js";
import { playSound } from "../../foundry/sounds.js";
import { tavern } from "../../foundry/tavern.js";
import { templatePath } from "../../foundry/templates.js";
import { gameName, sentence } from "../../foundry/text.js";
import type { Move } from "../../rules/game.js";
import { latestEvents, type Table } from "../../table/record.js";
import { listenForActors } from "../actor-drop.js";
import { Stagehand } from "../atmosphere/stagehand.js";
import { aimWinnings } from "../atmosphere/winnings.js";
import { faceOf } from "../games/catalogue.js";
import type { Presenter } from "../games/face.js";
import { describeHosting, hostHere } from "../hosting.js";
import { listenForNpcs } from "../npc-picker.js";
import { granted, inMatch, request } from "../requests.js";
import { RulesWindow } from "../rules-window.js";
import { noteWindow } from "../usher.js";
import { isField, TavernWindow, type WindowOptions } from "../window.js";
import { ASKS } from "./asks.js";
import { Chronicle } from "./chronicle.js";
import { Counsel } from "./counsel.js";
import { inRealCoin } from "./roleplay/real-pot.js";
import { Slips } from "./roleplay/slips.js";
import { describeTable, sceneOf } from "./scene.js";

const moveSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.string() }));

function showCup(faces: number[]): void {
  const sides = faces.map(() => 6);
  if (!showDice(sides, faces, game.user.id)) playSound("dice");
}

interface Sitting {
  matchId: string;
  seat: number | undefined;
  presenter: Presenter;
  chronicle: Chronicle;
  counsel: Counsel;
}

export class TableWindow extends TavernWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 900, height: 660 },
    actions: {
      play: TableWindow.#onPlay,
      pick: TableWindow.#onPick,
      ask: TableWindow.#onAsk,
      panel: TableWindow.#onPanel,
      hint: TableWindow.#onHint,
      peek: TableWindow.#onPeek,
      rules: TableWindow.#onRules,
      hostHere,
    },
  };
  static override PARTS = { main: { template: templatePath("table") } };
  static readonly #windows = new Map<string, TableWindow>();

  /** As it was last drawn. */
  #table: Table;
  readonly #stagehand: Stagehand;
  #sitting: Sitting | undefined;
  #showsPanel = false;
  readonly #slips = new Slips(
    () => this.#table,
    () => this.redraw(),
  );

  constructor(table: Table) {
    super({ id: `${MODULE_ID}-table-${table.id}` });
    this.#table = table;
    this.#stagehand = new Stagehand(table, () => this.redraw());
  }

  static async open(id: string): Promise<void> {
    const table = tavern().client.find(id);
    if (!table) return;
    const window = TableWindow.#windows.get(id) ?? new TableWindow(table);
    TableWindow.#windows.set(id, window);
    noteWindow(id, true);
    await window.show();
  }

  override get title(): string {
    return gameName(this.#table.game);
  }

  protected override tablesChanged(): void {
    const table = tavern().client.find(this.#table.id);
    if (table) this.#stagehand.receive(table);
    else void this.close();
  }

  protected async describe(): Promise<object> {
    const template = templatePath(`games/${this.#table.game}`);
    await foundry.applications.handlebars.loadTemplates([template]);
    // Clicks act on the table as it was drawn, so a move made on an old picture is turned away.
    const table = (this.#table = this.#stagehand.shown);
    const { presenter, chronicle, counsel } = this.#sittingAt(table);
    const scene = sceneOf(table);
    const key = `${this.id}-${table.matchId}`;
    return {
      ...describeTable(table, scene, this.#showsPanel),
      key,
      suspense: this.#stagehand.suspense,
      spoken: latestEvents(table)
        .flatMap((event) => (event.talk ? [] : sentence(inRealCoin(event, table), table)))
        .join(" "),
      hosting: describeHosting(),
      board: scene && { template, context: { key, ...presenter.present(scene) } },
      counsel: scene && !presenter.hasYetToLook?.(scene) && counsel.describe(table, scene),
      slips: this.#slips.describe(),
      log: chronicle.lines(table),
    };
  }

  protected override listen(): void {
    listenForActors(this.element, (seat) => void request({ type: "sit", ...inMatch(this.#table), seat }));
    this.#slips.listen(this.element);
    listenForNpcs(this.element, (seat) => void request({ type: "sit", ...inMatch(this.#table), seat }));
    this.element.addEventListener("input", ({ target }) => {
      if (isField(target) && target.dataset.pick) this.#pick(target.dataset.pick, target.value);
    });
    this.element.addEventListener("change", ({ target }) => {
      if (!isField(target) || target.name !== "clock") return;
      void request({ type: "clock", ...inMatch(this.#table), seconds: Number(target.value) });
    });
  }

  protected override drawn(): void {
    aimWinnings(this.element);
    const scene = sceneOf(this.#table);
    if (scene) this.#sitting?.presenter.drawn?.(this.element, scene);
  }

  protected override closed(): void {
    const { client } = tavern();
    this.#stagehand.dispose();
    this.#sitting?.presenter.dispose?.();
    if (client.isPeeking(this.#table)) client.peek(this.#table, false);
    if (client.seatPlayedAt(this.#table) !== client.seatAt(this.#table)) client.actFor(this.#table, undefined);
    TableWindow.#windows.delete(this.#table.id);
    noteWindow(this.#table.id, false);
  }

  /** A draft belongs to one seat in one match. */
  #sittingAt(table: Table): Sitting {
    const { matchId, game: gameId } = table;
    const seat = tavern().client.seatPlayedAt(table);
    const sameMatch = this.#sitting?.matchId === matchId ? this.#sitting : undefined;
    if (sameMatch && sameMatch.seat === seat) return sameMatch;
    this.#sitting?.presenter.dispose?.();
    const presenter = faceOf(gameId).presenter({
      redraw: () => this.redraw(),
      play: (move) => void this.#play(move),
      showCup,
    });
    this.#sitting = {
      matchId,
      seat,
      presenter,
      counsel: new Counsel(),
      chronicle: sameMatch?.chronicle ?? new Chronicle(),
    };
    return this.#sitting;
  }

  async #play(move: Move): Promise<void> {
    const { client } = tavern();
    const table = this.#table;
    const seat = this.#sitting?.seat;
    if (seat !== undefined) granted(await client.move(table, seat, move), table);
  }

  static #onPlay(this: TableWindow, event: PointerEvent, button: HTMLElement): void {
    // The later clicks of a burst would land on whichever button has taken this one's place.
    if (event.detail <= 1) void this.#play(v.parse(moveSchema, button.dataset.move));
  }

  #pick(what: string, value: string): void {
    const scene = sceneOf(this.#table);
    if (scene) this.#sitting?.presenter.pick(what, value, scene);
    this.redraw();
  }

  static #onPick(this: TableWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#pick(button.dataset.pick ?? "", button.dataset.value ?? "");
  }

  static #onAsk(this: TableWindow, event: PointerEvent, button: HTMLElement): void {
    if (event.detail > 1) return;
    const { ask = "", value = "" } = button.dataset;
    void ASKS[ask]?.(this.#table, value, button);
  }

  static #onHint(this: TableWindow): void {
    const scene = sceneOf(this.#table);
    if (scene) this.#sitting?.counsel.ask(this.#table, scene);
    this.redraw();
  }

  static #onPanel(this: TableWindow): void {
    this.#showsPanel = !this.#showsPanel;
    this.redraw();
  }

  static #onPeek(this: TableWindow): void {
    const { client } = tavern();
    client.peek(this.#table, !client.isPeeking(this.#table));
  }

  static #onRules(this: TableWindow): void {
    void RulesWindow.open(this.#table.game);
  }
}
