/** Opens a table's real window for a moment, on a table that is stored nowhere, and measures it. */
import { isRefusal } from "../../engine/message.js";
import { start } from "../../engine/start.js";
import { newId } from "../../foundry/session.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { DEFAULT_PROFILE } from "../../npc/profile.js";
import { NO_EXTRAS, NO_ROLEPLAY } from "../../table/model/roleplay-state.js";
import type { Seat, Table } from "../../table/model/table.js";
import { rememberTableWindow } from "../../ui/shared/open-tables.js";
import { Placement } from "../../ui/table/placement.js";
import { TableWindow } from "../../ui/table/table-window.js";
import { range } from "../../util/lists.js";
import { Fault } from "../line.js";

/** This game starts with a move, so its first player has a button before any dice are rolled. */
const SETUP = { game: "fates-spiral", seats: 4, stake: 10 };
const SLACK_PX = 2;

function sampleTable(): Table {
  const match = start(SETUP);
  if (isRefusal(match)) throw new Error(sentence(match.refused));
  const seats = range(SETUP.seats).map((index): Seat => ({
    id: newId(),
    name: localize("TAVERN.Dealer"),
    img: null,
    user: index === 0 ? game.user.id : null,
    actor: null,
    gambler: DEFAULT_PROFILE,
    purse: SETUP.stake,
    counter: 0,
    standIn: false,
  }));
  return {
    id: newId(),
    number: 0,
    game: match.game,
    stake: match.stake,
    options: match.options,
    owner: null,
    money: "chips",
    coinage: null,
    fixture: null,
    house: null,
    cut: 0,
    limit: null,
    npcPurse: 0,
    clock: 0,
    roleplay: NO_ROLEPLAY,
    seats,
    sideshow: NO_EXTRAS,
    matchId: newId(),
    match,
    deal: null,
    receipts: [],
    receiptWrites: [],
    paused: false,
    ending: null,
    steps: 0,
    thrown: [],
    log: [],
    logged: 0,
    latest: 0,
    settled: false,
  };
}

class SampleWindow extends TableWindow {
  /** A table's window closes when its table is not among the stored ones. */
  protected override tablesChanged(): void {}

  /** A newcomer's introduction, and a notice about the host, would come and go on top of what is measured. */
  protected override async describe(): ReturnType<TableWindow["describe"]> {
    const context = await super.describe();
    return { ...context, introduction: false, hosting: { ...context.hosting, notice: undefined } };
  }
}

function holds(outer: DOMRect, { left, top, right, bottom }: DOMRect): boolean {
  return Math.max(outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom) <= SLACK_PX;
}

/** Whether the button has a size, and nothing around it in the window cuts it off. */
function isInSight(button: Element, frame: Element): boolean {
  const box = button.getBoundingClientRect();
  for (let parent = button.parentElement; parent && frame.contains(parent); parent = parent.parentElement) {
    const cutsOff = parent === frame || getComputedStyle(parent).overflow !== "visible";
    if (cutsOff && !holds(parent.getBoundingClientRect(), box)) return false;
  }
  return box.width > 0 && box.height > 0 && getComputedStyle(button).visibility === "visible";
}

function measure(frame: HTMLElement): void {
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const size = { width: String(innerWidth), height: String(innerHeight) };
  if (!holds(screen, frame.getBoundingClientRect())) throw new Fault("OffScreen", size);
  const [bar, moves] = [".tg-bar button", '.tg-board [data-action="play"]'].map((selector) => [
    ...frame.querySelectorAll(selector),
  ]);
  for (const buttons of [bar, moves]) {
    if (!buttons?.length || !buttons.every((button) => isInSight(button, frame))) throw new Fault("OutOfSight", size);
  }
}

export async function tryTableWindow(): Promise<void> {
  const table = sampleTable();
  rememberTableWindow(table.id, true);
  // As after a reload, it has the form and size that the user last had, and changes neither.
  const window = new SampleWindow(table, new Placement("reload"));
  try {
    await window.render({ force: true });
    measure(window.element);
  } finally {
    rememberTableWindow(table.id, false);
    await window.close();
  }
}
