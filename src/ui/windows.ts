/** The windows that `framework/navigation.ts` opens. Only `main.ts` imports this file, and only on first use. */
import { HallWindow } from "./competitions/list/competition-list-window.js";
import { openCompetition } from "./competitions/open-competition.js";
import type { OpeningReason } from "./framework/navigation.js";
import { LedgerWindow } from "./ledger/ledger-window.js";
import { Lobby } from "./lobby/lobby-window.js";
import { NoticesWindow } from "./notifications/notices-window.js";
import { TableWindow } from "./table/table-window.js";
import { onlyPlaceToPlay } from "./taverns/open-taverns.js";
import { PlaceWindow } from "./taverns/place/place-window.js";

/** Where the module's button, key and chat command lead. */
export function launch(): Promise<void> {
  const place = onlyPlaceToPlay();
  return place === undefined ? Lobby.open() : PlaceWindow.open(place);
}

export const tavern = (id: string): Promise<void> => PlaceWindow.open(id);
export const lobby = (): Promise<void> => Lobby.open();
export const ledger = (): Promise<void> => LedgerWindow.open();
export const table = (id: string, reason: OpeningReason): Promise<void> => TableWindow.open(id, reason);
export const notices = (): Promise<void> => NoticesWindow.open();
export const competitions = (): Promise<void> => HallWindow.open();
export const competition = (id: string): Promise<void> => openCompetition(id);
