/** Opens the module's windows. It imports none of them, so they load on first use and can open each other. */

/** Why a table's window opens: the user asked for it, was dealt in, or had it open before the page reloaded. */
export type OpeningReason = "asked" | "dealtIn" | "reload";

/** What `ui/windows.ts` exports. */
interface Windows {
  launch(): Promise<void>;
  lobby(): Promise<void>;
  tavern(id: string): Promise<void>;
  ledger(): Promise<void>;
  table(id: string, reason: OpeningReason): Promise<void>;
  notices(): Promise<void>;
  competitions(): Promise<void>;
  competition(id: string): Promise<void>;
}

let loadWindows: () => Promise<Windows>;

/** `main.ts` calls this before anything can open a window. */
export function setWindowLoader(load: () => Promise<Windows>): void {
  loadWindows = load;
}

export const launch = async (): Promise<void> => (await loadWindows()).launch();
export const showTavern = async (id: string): Promise<void> => (await loadWindows()).tavern(id);
export const openLobby = async (): Promise<void> => (await loadWindows()).lobby();
export const openLedger = async (): Promise<void> => (await loadWindows()).ledger();
export const showTable = async (id: string): Promise<void> => (await loadWindows()).table(id, "asked");
export const showTableUnasked = async (id: string, reason: OpeningReason): Promise<void> =>
  (await loadWindows()).table(id, reason);
export const showNotices = async (): Promise<void> => (await loadWindows()).notices();
export const openCompetitions = async (): Promise<void> => (await loadWindows()).competitions();
export const showCompetition = async (id: string): Promise<void> => (await loadWindows()).competition(id);
