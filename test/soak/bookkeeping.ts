/** What the GM does in the ledger while the tables play, and once they have finished. */
import { PLAYERS, type SimulatedUsers } from "./simulated-users.js";

/** A GM who is told that a loan failed clicks Lend again. One who reloads before any answer lets the matter drop. */
async function lend(room: SimulatedUsers): Promise<void> {
  const { world, auditor } = room;
  const terms = { user: room.pick(PLAYERS), money: room.pick(["coin", "coin", "chips"] as const) };
  const loan = { amount: 1 + room.below(500), ids: [] as string[] };
  const tab = world.tabs.findLast(({ isGM }) => isGM);
  auditor.loans.push(loan);
  for (let clicks = 0; tab && clicks < 2; clicks++) {
    const id = world.newId();
    loan.ids.push(id);
    const answer = await tab.client.send({ type: "lend", id, ...terms, amount: loan.amount });
    auditor.note(`loan ${id}: ${answer?.refused.key ?? "made"}`);
    if (!answer) return;
  }
}

async function undo(room: SimulatedUsers): Promise<void> {
  const games = room.world.entries.filter(({ kind }) => kind === "game" || kind === "downtime");
  if (games.length > 0) await room.ask("gm", { type: "undo", entry: room.pick(games).id });
}

async function dealWithADue(room: SimulatedUsers): Promise<void> {
  const { dues } = room.world;
  const type = room.pick(["callIn", "callIn", "writeOff"] as const);
  if (dues.length > 0) await room.ask("gm", { type, receipt: room.pick(dues).receipt });
}

async function closePledges(room: SimulatedUsers): Promise<void> {
  for (const { id, item, to, returnsTo } of room.world.pledges) {
    const isWanted = returnsTo !== undefined || (item !== null && room.auditor.items.get(item)!.isHandedOver);
    const handOver = isWanted && to.actor !== null;
    await room.ask("gm", { type: "redeem", pledge: id, handOver });
  }
}

/** The GM finds out what became of each payment that was cut short, and says so truthfully. */
async function answerDoubts(room: SimulatedUsers): Promise<void> {
  const { world, auditor } = room;
  for (const holder of Object.keys(world.actors)) {
    const doubt =
      room.isQuiet &&
      holder in world.actors &&
      !world.hosting[0]?.election.hasBeenOffline &&
      world.hosting[0]?.hostPorts.wallet("coin")?.doubt?.(holder);
    if (!doubt) continue;
    const moved = auditor.movedSinceFlag.get(holder);
    auditor.doubts += 1;
    auditor.note(`${holder} is in doubt: ${moved} of ${doubt.change} was paid`);
    await room.ask("gm", {
      type: "resolve",
      money: "coin",
      holder,
      doubt: doubt.id,
      wasMade: moved === doubt.change,
      moved,
    });
  }
}

export async function keepBooks(room: SimulatedUsers, playing: Promise<unknown>): Promise<void> {
  const state = { isOver: false };
  const chores = async () => {
    while (!state.isOver) {
      await room.sleep(2000);
      await answerDoubts(room);
      if (room.chance(0.05)) void lend(room);
      if (room.chance(0.08)) await undo(room);
      if (room.chance(0.1)) await dealWithADue(room);
      if (room.chance(0.2)) await closePledges(room);
    }
  };
  await Promise.all([playing.finally(() => (state.isOver = true)), chores()]);
}

/** Leaves open only some of what a deleted character owes or is owed. */
export async function settleUp(room: SimulatedUsers): Promise<void> {
  const { world } = room;
  const isGone = (holder: string, money: string) =>
    holder.startsWith("Tavern.")
      ? !holder.endsWith("the house") &&
        !room.auditor.tavern.latest!.regulars.some(({ id }) => holder.endsWith(`.${id}`))
      : money === "coin" && !(holder in world.actors);
  const keepsDuesOpen = room.chance(0.5);
  // A regular's receipts outlast them, and may show that a due was paid after all.
  const isKept = (holder: string, money: string) =>
    keepsDuesOpen && !holder.startsWith("Tavern.") && isGone(holder, money);
  const open = () => world.dues.filter(({ holder, money }) => !isKept(holder, money));
  await room.sleep(60_000);
  do {
    await answerDoubts(room);
    await closePledges(room);
    for (const { receipt, holder, money } of open()) {
      const refusal = await room.ask("gm", { type: isGone(holder, money) ? "writeOff" : "callIn", receipt });
      if (refusal === "TAVERN.Refused.CannotCoverDebt") await room.ask("gm", { type: "writeOff", receipt });
      if (refusal) room.auditor.lastRefusal = `${refusal} of the due ${receipt}`;
    }
    await room.sleep(2000);
  } while (open().length + world.pledges.length > 0 || world.tables.some(({ match, settled }) => match && !settled));
}
