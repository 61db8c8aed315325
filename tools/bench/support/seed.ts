/** The sandbox's usual world, with more players and whatever settings a benchmark starts from. */
import { seedWorld } from "../../sandbox/server/seed.js";
import { USER_ROLES } from "../../sandbox/shared/permissions.js";
import { DEFAULT_PORTRAIT } from "../../sandbox/shared/protocol.js";
import type { World } from "../../sandbox/shared/world.js";
import { dnd5e } from "../../sandbox/systems/dnd5e.js";
import { MODULE_ID } from "../../../src/foundry/module.js";
import { range } from "../../../src/util/lists.js";
import { FORMAT, looseEntryKey, pageKey } from "../../../src/table/storage/keys.js";
import { ENTRIES_PER_PAGE, type Entry } from "../../../src/table/ledger/ledger.js";

export const patronId = (index: number): string => `patron${String(index).padStart(10, "0")}`;

/** As long as the module's own ids, since their length counts in every figure of size. */
export const newId = (): string => crypto.randomUUID().slice(-12);

export function worldWith(patrons: number, settings: Record<string, unknown>): World {
  const world = seedWorld(dnd5e);
  for (const index of range(patrons)) {
    const looks = { color: "#888888", avatar: DEFAULT_PORTRAIT, character: null, flags: {} };
    world.User.push({ _id: patronId(index), name: `Patron number ${index}`, role: USER_ROLES.PLAYER, ...looks });
  }
  for (const [name, value] of Object.entries(settings)) {
    const key = `${MODULE_ID}.${name}`;
    world.Setting.push({ _id: key, key, user: null, value: JSON.stringify(value), flags: {} });
  }
  return world;
}

export function sixSeatGame(): Entry {
  const id = newId();
  const lines = range(6).map((seat) => {
    const user = patronId(seat);
    const net = seat === 0 ? 50 : -10;
    return { name: `Patron number ${seat}`, user, holder: `User.${user}`, receipt: `${id}-${newId()}`, net };
  });
  return { id, kind: "game", money: "chips", coinage: null, game: "liars-dice", lines, time: Date.now() };
}

/** The settings of a ledger with these entries. */
export function ledgerOf(entries: Entry[]): Record<string, unknown> {
  const filed = Math.floor((entries.length - 1) / ENTRIES_PER_PAGE);
  const page = (index: number): object => ({
    format: FORMAT,
    entries: entries.slice(index * ENTRIES_PER_PAGE, (index + 1) * ENTRIES_PER_PAGE),
  });
  const loose = [...entries.entries()].slice(filed * ENTRIES_PER_PAGE, -1);
  const head = { format: FORMAT, revision: 1, filed, loose: loose.length, entries: entries.slice(-1), dues: [] };
  return {
    ...Object.fromEntries(range(filed).map((index) => [pageKey(index), page(index)])),
    ...Object.fromEntries(
      loose.map(([position, entry]) => [looseEntryKey(position), { format: FORMAT, position, entry }]),
    ),
    ledger: head,
  };
}

/** At least this many lines, with the newest page nearly full, so that a few more games file it. */
export function longLedger(lines: number): Record<string, unknown> {
  const pages = Math.ceil(lines / 6 / ENTRIES_PER_PAGE) + 1;
  return ledgerOf(range(pages * ENTRIES_PER_PAGE - 2).map(sixSeatGame));
}
