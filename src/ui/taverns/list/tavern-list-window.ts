import { isRefusal } from "../../../engine/message.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { store } from "../../../foundry/ports/store.js";
import { newId } from "../../../foundry/session.js";
import { localize } from "../../../foundry/text/localize.js";
import { sentence } from "../../../foundry/text/messages.js";
import { templatePath } from "../../../foundry/text/templates.js";
import { findTavern } from "../../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import type { ClickAction } from "../../framework/handlers.js";
import { showTavern } from "../../framework/navigation.js";
import { isGranted } from "../../framework/requests.js";
import { showWindow } from "../../framework/show-window.js";
import { isField, TavernWindow, type WindowOptions } from "../../framework/window.js";
import { describeHosting, hostHere, type HostingContext } from "../../shared/hosting.js";
import { TavernEditor } from "../editor/tavern-editor.js";
import { exportTavern, importTavern } from "../file/transfer.js";
import { copyLink, deleteTavern, saveTavern, setOpen } from "../tavern-actions.js";
import { describeTaverns, type TavernsContext } from "./list-context.js";
import { readyTaverns } from "./ready-taverns.js";

const WINDOW_ID = `${MODULE_ID}-taverns`;

interface TavernListContext extends TavernsContext {
  hosting: HostingContext;
  /** What came of the last import. */
  report: string[];
  /** The host has yet to answer for a tavern that is being added. */
  adding: boolean;
}

/** An action that is given the tavern of its button's `data-id`. */
function tavernAction(
  run: (this: TavernListWindow, tavern: Tavern, button: HTMLElement) => unknown,
): ClickAction<TavernListWindow> {
  return async function (_event, button) {
    const tavern = findTavern(store, button.dataset.id);
    if (tavern) await run.call(this, tavern, button);
  };
}

/** Lists the world's taverns and the ready ones, for a GM. */
export class TavernListWindow extends TavernWindow<TavernListContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TAVERN.Tavern.List.Title" },
    position: { width: 760, height: 570 },
    actions: {
      create: () => TavernEditor.create(),
      openReady: TavernListWindow.#onOpenReady,
      copyReady: TavernListWindow.#onCopyReady,
      pickFile: TavernListWindow.#onPickFile,
      expand: TavernListWindow.#onExpand,
      enter: tavernAction(function ({ id }) {
        return this.#leaveFor(id);
      }),
      openTavern: tavernAction(async function (tavern) {
        if (await setOpen(tavern, true)) await this.#leaveFor(tavern.id);
      }),
      closeTavern: tavernAction((tavern) => setOpen(tavern, false)),
      edit: tavernAction((tavern) => TavernEditor.edit(tavern)),
      copy: tavernAction((tavern) => TavernEditor.copy(tavern.id, tavern)),
      copyLink: tavernAction(copyLink),
      exportTavern: tavernAction(exportTavern),
      deleteTavern: tavernAction(deleteTavern),
      hostHere,
    },
  };
  static override PARTS = { main: { template: templatePath("taverns/list") } };

  #expanded: string | undefined;
  #report: string[] = [];
  #adding = false;

  static async open(): Promise<void> {
    await showWindow(WINDOW_ID, () => new TavernListWindow());
  }

  protected describe(): TavernListContext {
    return {
      ...describeTaverns(this.#expanded),
      hosting: describeHosting(),
      report: this.#report,
      adding: this.#adding,
    };
  }

  protected override listen(): void {
    this.element.addEventListener("change", ({ target }) => {
      const file = isField(target) && "files" in target ? target.files?.[0] : undefined;
      if (!file || !isField(target)) return;
      // Otherwise picking the same file again would not be a change.
      target.value = "";
      void this.#whileAdding(() => this.#import(file));
    });
  }

  async #leaveFor(tavern: string): Promise<void> {
    await Promise.all([showTavern(tavern), this.close()]);
  }

  async #whileAdding(add: () => Promise<void>): Promise<void> {
    if (this.#adding) return;
    this.#adding = true;
    this.#report = [];
    this.redraw();
    try {
      await add();
    } finally {
      this.#adding = false;
      this.redraw();
    }
  }

  async #import(file: File): Promise<void> {
    const notes = await importTavern(file);
    this.#report = isRefusal(notes)
      ? [sentence(notes.refused), localize("TAVERN.Hall.Import.Unchanged")]
      : notes.map((note) => sentence(note));
  }

  static async #onOpenReady(this: TavernListWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const setup = readyTaverns().get(dataset.id ?? "");
    if (!setup) return;
    await this.#whileAdding(async () => {
      const id = newId();
      if (isGranted(await saveTavern(id, { ...setup, open: true }))) await this.#leaveFor(id);
    });
  }

  static async #onCopyReady(_event: PointerEvent, { dataset: { id = "" } }: HTMLElement): Promise<void> {
    const setup = readyTaverns().get(id);
    if (setup) await TavernEditor.copy(id, setup);
  }

  static #onPickFile(this: TavernListWindow): void {
    this.element.querySelector<HTMLElement>('[type="file"]')?.click();
  }

  static #onExpand(this: TavernListWindow, _event: PointerEvent, { dataset: { id } }: HTMLElement): void {
    this.#expanded = this.#expanded === id ? undefined : id;
    this.redraw();
  }
}
