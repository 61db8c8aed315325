/** Works out what each write of a tavern's purses has paid in or out, apart from refills. */
import type { Tavern } from "../../../src/table/taverns/tavern.js";
import { DAY, type World } from "../../support/world/world.js";

interface Account {
  id: string;
  stamp: number;
  coin: number;
  at: number;
}

export class TavernPurses {
  #tavern: Tavern | undefined;
  #accounts: Account[] = [];
  /** By owner and stamp, the amount that the GM set. */
  readonly #usual = new Map<string, number>();
  readonly #world: World;
  readonly #fault: (finding: string) => void;

  constructor(world: World, fault: (finding: string) => void) {
    this.#world = world;
    this.#fault = fault;
  }

  /** An edit that does not set a purse must leave what is in it. */
  tavernStored(tavern: Tavern): void {
    const owners = [{ ...tavern.house, id: "the house" }, ...tavern.regulars];
    for (const { id, stamp, purse = 0 } of owners) this.#usual.set(`${id} ${stamp}`, purse);
    const kept = this.#accounts.filter((one) => owners.some(({ id, stamp }) => id === one.id && stamp === one.stamp));
    const before = kept.map((account) => this.#holds(account)).join();
    this.#tavern = tavern;
    const after = kept.map((account) => this.#holds(account)).join();
    if (after !== before) this.#fault(`purse: an edit turned purses of ${before} into ${after}`);
  }

  /** By holder, what this write has added. An account that is not stored holds what the GM set. */
  pursesStored(accounts: Account[]): [string, number][] {
    const [{ id: tavern, regulars }, before] = [this.#tavern!, this.#accounts];
    this.#accounts = accounts;
    const gain = (account: Account) => this.#holds(account) - this.#usual.get(`${account.id} ${account.stamp}`)!;
    // An account goes when its regular has, or when a refill has given it a new stamp.
    const isReplaced = ({ id, stamp }: Account) =>
      accounts.some((one) => one.id === id && one.stamp !== stamp) ||
      (id !== "the house" && !regulars.some((one) => one.id === id) && !accounts.some((one) => one.id === id));
    for (const { id, coin } of accounts) if (coin < 0) this.#fault(`purse: ${id} holds ${coin}`);
    return [
      ...before.filter((one) => !isReplaced(one)).map((one): [string, number] => [one.id, 0 - gain(one)]),
      ...accounts.map((one): [string, number] => [one.id, gain(one)]),
    ].map(([id, amount]) => [`Tavern.${tavern}.${id}`, amount]);
  }

  #holds({ id, stamp, coin, at }: Account): number {
    const usual = this.#usual.get(`${id} ${stamp}`)!;
    const daily = Math.ceil((usual * this.#tavern!.refill) / 100);
    let held = coin;
    for (let time = at + DAY; time <= this.#world.gameTime && held < usual; time += DAY)
      held = Math.min(usual, held + daily);
    return held;
  }
}
