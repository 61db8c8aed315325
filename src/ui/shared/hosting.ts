/** The `tg-hosting` partial: why no commands are being answered, and a button for a GM to take over hosting. */
import { session } from "../../foundry/session.js";

export interface HostingContext {
  /** A language key. */
  notice: string | undefined;
  canTakeOver: boolean;
  canReload?: boolean;
}

export function describeHosting(): HostingContext {
  const { client, election } = session();
  const { interruption } = client;
  if (election.needsReload && interruption !== "offline")
    return { notice: "TAVERN.Warning.ReloadToHost", canTakeOver: false, canReload: true };
  return {
    notice: interruption && `TAVERN.Status.${interruption}`,
    canTakeOver: game.user.isGM && !election.isHosting && interruption !== "offline",
  };
}

export function hostHere(): void {
  void session().election.claim();
}

export function reloadPage(): void {
  window.location.reload();
}
