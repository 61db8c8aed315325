import type { Message } from "../../engine/message.js";
import { readEntries, undoId, type Entry } from "../../table/ledger/ledger.js";
import { STALE } from "../../table/net/protocol.js";
import { postInBackground, warnOnFailure, type HostContext } from "../context.js";
import { updateDowntimeBars } from "../downtime/aftermath.js";
import { Refused } from "../errors.js";
import type { UndoAdditions } from "../extension.js";
import { payEnteredDues, reversalOf } from "../money/dues.js";
import { refuseDoubt } from "../money/ledger-commands.js";
import { updateLedger } from "../money/ledger-writer.js";
import { requireWallet } from "../money/wallets.js";

function undoNews({ kind, lines, tavern }: Entry): Message {
  const names = lines.flatMap(({ name, role }) => (role === "house" || role === "backer" ? [] : (name ?? [])));
  return kind === "downtime"
    ? { key: "TAVERN.Downtime.Undone", args: { seat: names[0] ?? "", tavern: tavern?.name ?? "" } }
    : { key: "TAVERN.Event.Undone", args: { seatList: names.join("\n") } };
}

/** Reverses what a finished game or a downtime won and lost, pledges included. `id` is its ledger entry's. */
export async function undoGame(ctx: HostContext, id: string): Promise<void> {
  const entries = readEntries(ctx.store);
  const played = entries.find((entry) => entry.id === id && ["game", "downtime"].includes(entry.kind));
  if (!played || entries.some((entry) => entry.id === undoId(id))) throw new Refused(STALE);
  if (played.competition !== undefined) throw new Refused("TAVERN.Competition.Refused.Undo");
  const { money, coinage, game, title, tavern } = played;
  requireWallet(ctx, played);
  for (const line of played.lines) refuseDoubt(ctx, played, line);
  const reversals = played.lines.map((line) => reversalOf(ctx, played, line));
  const additions: UndoAdditions[] = [];
  for (const extension of ctx.extensions) if (extension.beforeUndo) additions.push(await extension.beforeUndo(played));
  const lines = reversals.map(({ line }) => line);
  const pledges = additions.flatMap(({ owedBack }) => owedBack);
  await updateLedger(ctx, {
    entry: {
      id: undoId(id),
      kind: "undo",
      money,
      coinage,
      game,
      title,
      tavern,
      lines,
      ...(pledges.length > 0 && { pledges }),
    },
    add: reversals.flatMap(({ dues }) => dues),
    drop: played.lines.map(({ receipt }) => receipt),
    redeem: additions.flatMap(({ closed }) => closed),
  });
  for (const addition of additions) await addition.afterWrite();
  if (played.kind === "downtime") await warnOnFailure(ctx, updateDowntimeBars(ctx));
  await payEnteredDues(ctx);
  postInBackground(ctx, ctx.chat.markUndone(id));
  postInBackground(ctx, ctx.chat.announce(undoNews(played), played));
}
