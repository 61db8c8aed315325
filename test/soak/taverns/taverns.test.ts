import { expect, test } from "vitest";
import type { Tavern } from "../../../src/table/taverns/tavern.js";
import type { Sabotage } from "../simulated-users.js";
import { runSimulation } from "../simulation.js";
import { SHORT_FORMATS } from "../terms.js";

/** Has every tab read a stored value as `change` makes it, which takes a rule out of the host. */
function misread(keys: RegExp, change: (stored: any) => object): Sabotage {
  const changed = new WeakMap<object, object>();
  return ({ ports: { store } }) => {
    const read = store.read;
    store.read = (key) => {
      const stored: any = read(key);
      if (!stored || !keys.test(key)) return stored;
      if (!changed.has(stored)) changed.set(stored, change(stored));
      return changed.get(stored);
    };
  };
}

/** The host's own writes keep the bound, so that the auditor still sees what the GM set. */
function without(bound: Partial<Tavern>): Sabotage {
  const ignore = misread(/^tavern\d/, (slot) => ({ ...slot, tavern: { ...slot.tavern, ...bound } }));
  return (tab) => {
    const { store } = tab.ports;
    const [read, write] = [store.read, store.write];
    ignore(tab);
    store.write = (key, value: any) => {
      const [seen, stored]: any[] = [store.read(key), read(key)];
      if (!/^tavern\d/.test(key) || !stored) return write(key, value);
      const unchanged = Object.keys(bound).filter((field) => value.tavern[field] === seen.tavern[field]);
      const kept = Object.fromEntries(unchanged.map((field) => [field, stored.tavern[field]]));
      return write(key, { ...value, tavern: { ...value.tavern, ...kept } });
    };
  };
}

const overdrawn: Sabotage = ({ client }) => {
  const send = client.send.bind(client);
  client.send = (command) => send(command.type === "downtime" ? { ...command, budget: 5000 } : command);
};

const richer = misread(/^tavernPurses/, (purses) => ({
  ...purses,
  accounts: purses.accounts.map((account: any) => ({ ...account, coin: account.coin + 1 })),
}));

test.each<[string, RegExp, Sabotage, number]>([
  ["no bounds on stakes", /^bounds: stakes/, without({ stakes: { min: 0, max: 1000 } }), 1],
  ["any game", /^bounds: games/, without({ games: Object.keys(SHORT_FORMATS) }), 1],
  ["no closing time", /^bounds: closed/, without({ open: true }), 4],
  ["no bars", /^bounds: barred/, without({ barred: [] }), 2],
  ["no loss limit", /^bounds: loss limit/, without({ lossLimit: null }), 1],
  ["purses that gain coin from nowhere", /^coin: Tavern\.\S+ in \w+ gained/, richer, 1],
  ["a downtime that passes its budget", /^downtime: .* on a budget/, overdrawn, 3],
])("a tavern with %s is caught", async (_, finding, sabotage, firstSeed) => {
  const found: string[] = [];
  // `firstSeed` is a night whose opening tries that bound, where there is one.
  for (let seed = firstSeed; seed < firstSeed + 20 && !found.some((line) => finding.test(line)); seed++) {
    const night = await runSimulation(seed, { faults: [], sabotage, stopAt: finding, tavernOnly: true });
    found.push(...night.faults);
  }
  expect(found).toContainEqual(expect.stringMatching(finding));
});

test("nights in a tavern meet each of its bounds and a downtime under faults, and nothing goes wrong", async () => {
  const bounds = ["Stake", "Game", "Closed", "Barred", "LossLimit"].map((bound) => `refused${bound}`);
  const unseen = new Set([...bounds, "tavernGames", "tavernRematches", "downtimes"]);
  for (let seed = 1; seed <= 20 && unseen.size > 0; seed++) {
    const { faults, counts } = await runSimulation(seed, { tavernOnly: true });
    expect(faults).toEqual([]);
    for (const [name, count] of Object.entries(counts)) if (count > 0) unseen.delete(name);
  }
  expect([...unseen]).toEqual([]);
});
