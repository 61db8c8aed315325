/** Moves coin on temporary actors with the wallet that the tables use. */
import { newId } from "../../foundry/session.js";
import { money } from "../../foundry/text/money.js";
import type { HostPorts } from "../../table/ports.js";
import { tryRead } from "../../util/try-read.js";
import { Fault, Skipped, type Line } from "../line.js";
import { characters, createActor } from "./actors.js";

interface Purse {
  /** The worth of the one coin that it holds. */
  coin: number;
  /** Brings a receipt to a net, and fails unless the purse then holds `expected`. */
  settle(receipt: string, net: number, expected: number): Promise<void>;
}

const written = (amount: number): string => money(amount, { money: "coin" });

/** The most valuable of the coins that winnings are paid in. */
function largestCoin(ports: HostPorts): number {
  const coin = ports.coinage()?.coins.find(({ spoken }) => spoken);
  if (!coin) throw new Skipped("NoCoin");
  return coin.worth;
}

/** Leaves the actor with one large coin and nothing else. */
async function purseOf(ports: HostPorts, actor: Actor.Implementation): Promise<Purse> {
  const coin = largestCoin(ports);
  const wallet = ports.wallet("coin");
  if (!wallet) throw new Skipped("NoCoin");
  const hasPurse = ({ uuid }: Actor.Implementation): boolean => tryRead(() => wallet.balance(uuid)) !== undefined;
  // In some systems the GM adds the coin fields to each sheet, so a blank one has none.
  const model = hasPurse(actor) ? undefined : characters().find(hasPurse);
  if (model) await actor.update({ system: model.toObject().system });

  const holder = actor.uuid;
  const settle: Purse["settle"] = async (receipt, net, expected) => {
    await wallet.settle({ holder, receipt, net, isLive: () => true });
    const found = wallet.balance(holder);
    if (found !== expected) throw new Fault("Balance", { found: written(found), expected: written(expected) });
  };
  const startingCoin = wallet.balance(holder);
  if (startingCoin > 0) await settle(newId(), -startingCoin, 0);
  await settle(newId(), coin, coin);
  return { coin, settle };
}

export function moneyLines(ports: HostPorts, sharedActor: () => Promise<Actor.Implementation>): Line[] {
  return [
    {
      id: "pay",
      needs: "actors",
      async run() {
        const { coin, settle } = await purseOf(ports, await sharedActor());
        const stake = newId();
        await settle(stake, -coin, 0);
        // The receipt must keep a repeat from paying again.
        await settle(stake, -coin, 0);
      },
    },
    {
      id: "change",
      needs: "pay",
      async run() {
        const smallest = ports.coinage()?.keepsDecimals ? 1 : ports.coinage()?.coins.at(-1)?.worth;
        if (smallest === undefined || smallest === largestCoin(ports)) throw new Skipped("OneCoin");
        const { coin, settle } = await purseOf(ports, await createActor());
        await settle(newId(), -smallest, coin - smallest);
      },
    },
    {
      id: "refund",
      needs: "pay",
      async run() {
        const { coin, settle } = await purseOf(ports, await createActor());
        const stake = newId();
        await settle(stake, -coin, 0);
        await settle(stake, 0, coin);
      },
    },
  ];
}
