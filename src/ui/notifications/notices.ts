/**
 * What the tables are waiting for from this user, while their windows are out of sight. Foundry shows a new chat card
 * for five seconds at most, so a notice stays until it is answered. Notices follow from the tables, and outlast a reload.
 */
import * as v from "valibot";
import { gameOf } from "../../engine/registry.js";
import { playSound } from "../../foundry/integrations/sounds.js";
import { clock } from "../../foundry/ports/clock.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { gameName } from "../../foundry/text/game-text.js";
import { notify } from "../../foundry/text/messages.js";
import { hasRoom, phaseOf, seatOfUser, type Table } from "../../table/model/table.js";
import { isHouseGame } from "../../table/model/terms.js";
import { isTurnOfSeat, moveKey } from "../../table/model/turns.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import { Emitter } from "../../util/emitter.js";
import { showNotices, showTableUnasked } from "../framework/navigation.js";
import { awaitsRematchFrom } from "../shared/awaited.js";
import { isTableWindowVisible, visibilityChanged } from "../shared/open-tables.js";
import { isBarred } from "../taverns/open-taverns.js";
import { markTavernsSeen, unseenTaverns, unseenTavernsChanged, watchOpenings } from "./tavern-notice.js";

const STORAGE_KEY = "dismissedNotices";
/** A table that is dealt at once passes through its other states too. They are not announced unless they last. */
const SETTLING_MS = 700;

export type NoticeKind = "turn" | "verdict" | "pledge" | "deal" | "invitation" | "rematch" | "ended";

export interface Notice {
  /** Changes when there is something new to say, so that a dismissed notice can come back. */
  key: string;
  kind: NoticeKind;
  table: Table;
}

/** These tell of something, and once the table has been seen they have been answered. */
const TOLD_ONCE: NoticeKind[] = ["invitation", "ended"];
const NEEDS_SETTLING: NoticeKind[] = ["invitation", "deal", "rematch"];

export const noticesChanged = new Emitter();

let shown: Notice[] = [];
/** The matches that this tab has seen its user playing in. */
const played = new Set<string>();
/** By key, when a notice was first due. */
let dueSince = new Map<string, number>();

function dismissedKeys(): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), recall(STORAGE_KEY));
}

function isWelcomeAt({ tavern: ref }: Table): boolean {
  const tavern = ref && findTavern(store, ref.id);
  return !tavern || (tavern.open && !isBarred(tavern, game.user));
}

/** What one table wants of this user, with whatever would make that news again. */
function wantedAt(table: Table): [NoticeKind, detail: unknown] | undefined {
  const { id, isGM } = game.user;
  const { seats, sideshow, owner } = table;
  const seat = seatOfUser(table, id);
  if (sideshow.hearing) return isGM ? ["verdict", sideshow.charges.length] : undefined;
  switch (phaseOf(table)) {
    case "playing": {
      const played = session().client.seatPlayedAt(table);
      return played !== undefined && isTurnOfSeat(table, played) ? ["turn", moveKey(table, played)] : undefined;
    }
    case "gathering": {
      if (isGM && sideshow.offers.length > 0) return ["pledge", sideshow.offers.map(({ user }) => user)];
      // The players deal a house game themselves.
      if (isHouseGame(table) && (isGM || seat !== undefined))
        return seat === undefined ? undefined : ["deal", seats.length];
      const isDealer = owner === null ? isGM : owner === id;
      const hasGuests = seats.some(({ user }) => user !== null && user !== id);
      if (isDealer) return hasGuests && seats.length >= gameOf(table).seats.min ? ["deal", seats.length] : undefined;
      return !isGM && seat === undefined && hasRoom(table) && isWelcomeAt(table) ? ["invitation", ""] : undefined;
    }
    case "over":
      if (awaitsRematchFrom(table, game.user))
        return ["rematch", [table.proposal?.id, seats.map(({ after }) => after)]];
      return played.has(table.matchId) ? ["ended", ""] : undefined;
  }
}

export function currentNotices(): Notice[] {
  return shown;
}

function storeDismissed(key: string): void {
  const matches = session().client.tables.map(({ matchId }) => matchId);
  remember(STORAGE_KEY, [...dismissedKeys().filter((old) => matches.some((match) => old.startsWith(match))), key]);
}

export function dismissNotice(key: string): void {
  storeDismissed(key);
  review();
}

function dueNotices(): Notice[] {
  const dismissed = dismissedKeys();
  return session().client.tables.flatMap((table) => {
    if (phaseOf(table) === "playing" && seatOfUser(table, game.user.id) !== undefined) played.add(table.matchId);
    const [kind, detail] = wantedAt(table) ?? [];
    const key = `${table.matchId} ${kind} ${String(detail)}`;
    if (!kind || dismissed.includes(key)) return [];
    if (!isTableWindowVisible(table.id)) return { key, kind, table };
    if (TOLD_ONCE.includes(kind)) storeDismissed(key);
    return [];
  });
}

/** Whoever sits at a tavern's table need not be told that it is open. */
function markEnteredTavernsSeen(): void {
  const own = session().client.tables.filter(
    (table) => phaseOf(table) !== "over" && seatOfUser(table, game.user.id) !== undefined,
  );
  const entered = unseenTaverns().filter(({ id }) => own.some(({ tavern }) => tavern?.id === id));
  if (entered.length > 0) markTavernsSeen(entered);
}

function review(): void {
  markEnteredTavernsSeen();
  const now = clock.now();
  const due = dueNotices();
  const isSettling = ({ key, kind }: Notice): boolean =>
    NEEDS_SETTLING.includes(kind) && now < (dueSince.get(key) ?? now) + SETTLING_MS;
  if (due.some((notice) => isSettling(notice) && !dueSince.has(notice.key))) clock.after(SETTLING_MS + 1, review);
  dueSince = new Map(due.map(({ key }) => [key, dueSince.get(key) ?? now]));
  const before = shown;
  // A notice that is only being reworded does not blink out meanwhile.
  const isShown = ({ kind, table }: Notice): boolean =>
    before.some((one) => one.kind === kind && one.table.id === table.id);
  shown = due.filter((notice) => isShown(notice) || !isSettling(notice));
  if (shown.some((notice) => !isShown(notice))) playSound("turn");
  if (shown.length > 0 || session().election.needsReload) void showNotices();
  if (shown.length + before.length > 0) noticesChanged.emit();
}

export function startNotices(): void {
  const { client, election } = session();
  client.onNudge((table) => {
    playSound("turn");
    notify("warn", { key: "TAVERN.Notice.Nudged", args: { game: gameName(table) } });
    void showTableUnasked(table.id, "dealtIn");
  });
  unseenTavernsChanged.on(() => {
    if (unseenTaverns().length > 0) void showNotices();
    noticesChanged.emit();
  });
  watchOpenings();
  client.watch(review);
  election.watch(review);
  visibilityChanged.on(review);
  document.addEventListener("visibilitychange", review);
  review();
}
