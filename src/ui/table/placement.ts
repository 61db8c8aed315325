/** The size, place and form of a table's window, which this browser remembers. */
import * as v from "valibot";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import type { Table } from "../../table/model/table.js";
import { detachedView, resizeView } from "../framework/detached.js";
import type { OpeningReason } from "../framework/navigation.js";
import { SIDEBAR_WIDTH_PX } from "../framework/window.js";
import { openTableCount } from "../shared/open-tables.js";
import { isCrowded } from "./context/table-context.js";

/** From this width on, the side panel has room beside the board and need not cover it. */
const WIDE_PX = 880;
const STORAGE_KEY = "tableWindow";
const SIZES = {
  compact: { width: 420, height: 240 },
  full: { width: 640, height: 480 },
  crowded: { width: 760, height: 570 },
};
/** Foundry's hotbar, with the margin that Foundry keeps around it. */
const HOTBAR_HEIGHT_PX = 78;
const CASCADE_PX = 28;
const SIDES = ["left", "top", "width", "height"] as const;

const formSchema = v.optional(v.picklist(["full", "compact"]));
/** Only what the user has changed, so that the rest goes on following the screen and the number of seats. */
const boxSchema = v.optional(v.partial(v.object(v.entriesFromList(SIDES, v.number()))), {});
const storedSchema = v.fallback(
  v.object({ chosen: formSchema, last: formSchema, full: boxSchema, compact: boxSchema }),
  () => ({ full: {}, compact: {} }),
);

type Stored = v.InferOutput<typeof storedSchema>;
type Form = "full" | "compact";
type Window = foundry.applications.api.ApplicationV2.Any;
type Position = Window["position"];

const read = (): Stored => v.parse(storedSchema, recall(STORAGE_KEY));
const save = (changes: Partial<Stored>): void => remember(STORAGE_KEY, { ...read(), ...changes });

const isWide = ({ width }: { width?: unknown }): boolean => Number(width) >= WIDE_PX;

/** A form that the user has chosen is kept. Until then, a table that they did not ask to see is compact. */
function formFor(reason: OpeningReason): Form {
  const { chosen, last = "full" } = read();
  const form = reason === "reload" ? last : (chosen ?? (reason === "dealtIn" ? "compact" : "full"));
  save({ last: form });
  return form;
}

/** Where one table's window lies. What is done to it while it is detached is not stored. */
export class Placement {
  #form: Form;
  /** How many tables were open before this one, which it must not hide exactly. */
  readonly #tablesBefore = openTableCount() - 1;
  /** Which of `SIZES` the window was last given. */
  #size: keyof typeof SIZES | undefined;
  /** Where the window is. It is `undefined` while the module is moving it, so that only the user's moves are stored. */
  #position: Position | undefined;
  #window: Window | undefined;
  /** Whether the window has been detached since it was last placed in the main window. */
  #hasLeft = false;

  constructor(reason: OpeningReason) {
    this.#form = formFor(reason);
  }

  get form(): Form {
    return this.#form;
  }

  get isWide(): boolean {
    const view = this.#window && detachedView(this.#window);
    return isWide(view ? { width: view.innerWidth } : read()[this.#form]);
  }

  /** Unless it has been moved, a table lies in the corner by the sidebar and the hotbar, which leaves most of the map. */
  boxFor(table: Table): Record<(typeof SIDES)[number], number> {
    this.#size = this.#sizeFor(table);
    const box = { ...SIZES[this.#size], ...read()[this.#form] };
    const { left = innerWidth - SIDEBAR_WIDTH_PX - box.width, top = innerHeight - HOTBAR_HEIGHT_PX - box.height } = box;
    const shifted = (place: number): number => Math.abs(Math.max(0, place) - CASCADE_PX * this.#tablesBefore);
    return { ...box, left: shifted(left), top: shifted(top) };
  }

  /** Call once the window is showing. Returns whether its form has changed, as it does when a compact one is asked for. */
  shown(window: Window, reason: OpeningReason): boolean {
    const before = this.#form;
    if (this.#position && reason === "asked") this.#form = formFor(reason);
    this.#position = { ...window.position };
    this.#window = window;
    return this.#form !== before;
  }

  toggleForm(): void {
    this.#form = this.#form === "full" ? "compact" : "full";
    save({ chosen: this.#form, last: this.#form });
  }

  /** Moves the window if its form or its number of seats asks for another size, or it is back in the main window. */
  follow(window: Window, table: Table): void {
    const view = detachedView(window);
    const hasItsSize = this.#size === this.#sizeFor(table);
    if (view) {
      this.#hasLeft = true;
      if (!hasItsSize) resizeView(view, this.boxFor(table));
      return;
    }
    if (hasItsSize && !this.#hasLeft) return;
    this.#hasLeft = false;
    this.#position = undefined;
    window.setPosition(this.boxFor(table));
    this.#position = { ...window.position };
  }

  /** Stores what the user has changed, and returns whether that calls for a redraw. */
  moved(window: Window): boolean {
    const { position, minimized } = window;
    const before = this.#position;
    if (!before || minimized || this.#hasLeft || detachedView(window)) return false;
    this.#position = { ...position };
    const changed = SIDES.filter((side) => typeof position[side] === "number" && position[side] !== before[side]);
    const changes = Object.fromEntries(changed.map((side) => [side, position[side]]));
    if (changed.length > 0) save({ [this.#form]: { ...read()[this.#form], ...changes } });
    return isWide(before) !== isWide(position);
  }

  #sizeFor(table: Table): keyof typeof SIZES {
    return this.#form === "full" && isCrowded(table) ? "crowded" : this.#form;
  }
}
