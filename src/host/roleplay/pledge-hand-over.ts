/** Lost pledges in the ledger: handed over, settled by hand, or given back when their game is undone. */
import type { Message } from "../../engine/message.js";
import { readEntries, undoId, type Entry } from "../../table/ledger/ledger.js";
import type { Forfeit } from "../../table/model/stakes.js";
import { STALE, type CommandOf } from "../../table/net/protocol.js";
import { postInBackground, requireLease, warnOnFailure, type HostContext } from "../context.js";
import { Refused } from "../errors.js";
import type { UndoAdditions } from "../extension.js";
import { readLedgerOrRefuse, updateLedger } from "../money/ledger-writer.js";
import { requireFreshSheets } from "../money/wallets.js";
import { countPledged } from "./pledges.js";

/** A pledge without a count is for the whole stack, as it stood when it began to move. */
function countToMove(ctx: HostContext, { id, count }: Forfeit, item: string, to: string): number {
  return count ?? Math.max(1, (ctx.items.received(to, id) ?? ctx.items.describe(item))?.count ?? 1);
}

/** Moves a pledge's items and returns how many, or refuses with the reason. */
async function moveItems(ctx: HostContext, pledge: Forfeit): Promise<number> {
  const { id, item, text, from, to, returnsTo } = pledge;
  if (item === null || to.actor === null) throw new Refused("TAVERN.Refused.NothingToHandOver");
  const count = countToMove(ctx, pledge, item, to.actor);
  const args = { seat: from.name, other: text, count };
  const held = (): number => ctx.items.describe(item)?.count ?? 0;
  // A winner may have staked the same things again before the game was undone.
  if (returnsTo !== undefined && held() >= count && !ctx.items.received(to.actor, id)) {
    const pledged = Math.min(held(), countPledged(ctx, item, { pledge: id }));
    if (held() - pledged < count)
      throw new Refused("TAVERN.Refused.PledgedAlready", { ...args, held: held(), pledged });
  }
  requireLease(ctx);
  requireFreshSheets(ctx);
  const transfer = { item, count, to: to.actor, receipt: id, stack: returnsTo };
  const result = await ctx.items.give(transfer).catch((error: unknown) => {
    ctx.warn({ key: "TAVERN.Refused.HandOver", args: { seat: text } }, error);
    throw new Refused("TAVERN.Refused.HandOver", { seat: text });
  });
  if (result === "tooFew") throw new Refused("TAVERN.Refused.TooFewToHandOver", { ...args, held: held() });
  if (result === "contents") throw new Refused("TAVERN.Refused.ItemHasContents", args);
  return count;
}

async function handOver(ctx: HostContext, pledge: Forfeit): Promise<void> {
  const count = await moveItems(ctx, pledge);
  // Only a pledge whose entry is still in the ledger can be undone.
  const undoable = new Set(readEntries(ctx.store).flatMap(({ pledges = [] }) => pledges.map(({ id }) => id)));
  const handedOver = [...(readLedgerOrRefuse(ctx).handedOver ?? []), { id: pledge.id, count }];
  await updateLedger(ctx, { redeem: [pledge.id], handedOver: handedOver.filter(({ id }) => undoable.has(id)) });
}

/** Closes a lost pledge in the ledger, handing its item over first if asked to. */
export async function closePledge(ctx: HostContext, command: CommandOf<"redeem">): Promise<void> {
  const pledge = readLedgerOrRefuse(ctx).pledges.find(({ id }) => id === command.pledge);
  if (!pledge) throw new Refused(STALE);
  await (command.handOver ? handOver(ctx, pledge) : updateLedger(ctx, { redeem: [pledge.id] }));
}

/** A hand-over that was cut short is on two sheets at once, so it is finished or taken back before an undo. */
async function finishHandOver(ctx: HostContext, pledge: Forfeit): Promise<void> {
  const { id, to } = pledge;
  const hasArrived = (): boolean => to.actor !== null && ctx.items.received(to.actor, id) !== undefined;
  if (!hasArrived() || !isOpen(ctx, pledge)) return;
  await handOver(ctx, pledge).catch((error: unknown) => {
    if (!(error instanceof Refused) || hasArrived()) throw error;
  });
}

function isOpen(ctx: HostContext, pledge: Forfeit): boolean {
  return readLedgerOrRefuse(ctx).pledges.some(({ id }) => id === pledge.id);
}

/** What the winner owes back, if the pledge was handed over. Its `item` is `null` if their sheet no longer has it. */
function owedBack(ctx: HostContext, { id, item, text, from, to }: Forfeit): Forfeit | undefined {
  if (item === null || to.actor === null) return undefined;
  const owner = ctx.items.ownerOf(item);
  const arrival = ctx.items.received(to.actor, id);
  // Format 1 kept no record of a hand-over but the receipt on the item.
  const moved = readLedgerOrRefuse(ctx).handedOver?.find((record) => record.id === id) ?? arrival;
  if (!moved || owner === to.actor) return undefined;
  return {
    id: undoId(id),
    text,
    item: arrival?.item ?? null,
    count: Math.max(1, moved.count),
    returnsTo: item,
    from: { name: to.name ?? "", user: to.user },
    to: { ...from, actor: owner },
  };
}

async function giveBack(ctx: HostContext, pledge: Forfeit): Promise<Message> {
  const args = { other: pledge.text, count: pledge.count ?? 1 };
  try {
    await handOver(ctx, pledge);
    return { key: "TAVERN.Roleplay.Pledge.Undo.Returned", args: { ...args, seat: pledge.to.name ?? "" } };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { key: "TAVERN.Roleplay.Pledge.Undo.StillOwed", args: { ...args, seat: pledge.from.name } };
  }
}

/**
 * What becomes of an undone game's pledges. It is stored in the undo's own write, and only then is anything given back,
 * so whatever a crash or a refusal leaves unmoved is in the ledger as owed back.
 */
export async function undoPledges(ctx: HostContext, played: Entry): Promise<UndoAdditions> {
  const { pledges = [] } = played;
  if (pledges.some(({ item }) => item !== null)) requireFreshSheets(ctx);
  for (const pledge of pledges) await finishHandOver(ctx, pledge);
  const fates = pledges.map((pledge) => ({ pledge, wasOpen: isOpen(ctx, pledge), back: owedBack(ctx, pledge) }));
  return {
    closed: pledges.map(({ id }) => id),
    owedBack: fates.flatMap(({ back }) => back ?? []),
    async afterWrite() {
      for (const { pledge, wasOpen, back } of fates) {
        const key = wasOpen ? "TAVERN.Roleplay.Pledge.Undo.Released" : "TAVERN.Roleplay.Pledge.Undo.Settled";
        const message: Promise<Message> = back
          ? giveBack(ctx, back)
          : Promise.resolve({ key, args: { seat: pledge.from.name } });
        await warnOnFailure(
          ctx,
          message.then((text) => postInBackground(ctx, ctx.chat.announce(text, played))),
        );
      }
    },
  };
}
