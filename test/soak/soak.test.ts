import { expect, test } from "vitest";
import { refuse } from "../../src/engine/message.js";
import type { Entry } from "../../src/table/ledger/ledger.js";
import type { Wallet } from "../../src/table/ports.js";
import { memoize } from "../../src/util/memoize.js";
import { COINAGES } from "./coins.js";
import { FAULTS, type Fault } from "./fault-injector.js";
import { PLAYERS, type Sabotage } from "./simulated-users.js";
import { runSimulation } from "./simulation.js";
import { SHORT_FORMATS } from "./terms.js";

const usualNight = memoize((seed: number) => runSimulation(seed));

/**
 * Plays nights until one of them has this finding. To find it sooner, faults that are named strike more often, and
 * `firstSeed` skips nights that are known not to have it.
 */
async function expectCaught(
  finding: RegExp,
  sabotage: Sabotage,
  faults?: readonly Fault[],
  firstSeed = 3,
): Promise<void> {
  const found: string[] = [];
  for (let seed = firstSeed; seed < 20 && !found.some((line) => finding.test(line)); seed++) {
    found.push(...(await runSimulation(seed, { faults, sabotage, strength: faults && 6, stopAt: finding })).faults);
  }
  expect(found).toContainEqual(expect.stringMatching(finding));
}

test("a few nights meet every fault in every game with both wallets, and nothing goes wrong", async () => {
  const unseen = new Set<string>([...Object.keys(SHORT_FORMATS), "league", "cup", "fields", "pf2e", ...FAULTS]);
  for (let seed = 1; seed <= 30 && unseen.size > 0; seed++) {
    const { faults, games, coin, counts, struck } = await usualNight(seed);
    expect(faults).toEqual([]);
    // A round is seldom dealt again, so that has a test of its own.
    if (seed === 1) for (const name of Object.keys(counts)) if (name !== "dealtAgain") unseen.add(name);
    const counted = Object.keys(counts).filter((name) => counts[name]! > 0);
    for (const name of [...games, coin, ...counted, ...Object.keys(struck)]) unseen.delete(name);
  }
  expect([...unseen]).toEqual([]);
});

test("rounds are dealt again when the host keeps moving to another browser, and nothing goes wrong", async () => {
  let dealtAgain = 0;
  for (let seed = 3; seed < 20 && dealtAgain === 0; seed++) {
    const { faults, counts } = await runSimulation(seed, { faults: ["killedAfter", "otherBrowser"], strength: 4 });
    expect(faults).toEqual([]);
    dealtAgain = counts.dealtAgain!;
  }
  expect(dealtAgain).toBeGreaterThan(0);
});

test("a seed replays its night exactly", async () => {
  expect(await runSimulation(4)).toEqual(await usualNight(4));
});

test("a wallet that loses its receipts in a reload is caught", () => {
  let tabs = 0;
  return expectCaught(
    /^coin: \S+ in \w+ gained/,
    ({ hostPorts }) => {
      const [wallet, mark] = [hostPorts.wallet, ++tabs];
      const chips = wallet("chips")!;
      const forgetful: Wallet = {
        balance: (holder) => chips.balance(holder),
        received: (holder, receipt) => chips.received(holder, `${receipt} ${mark}`),
        settle: (settlement) => chips.settle({ ...settlement, receipt: `${settlement.receipt} ${mark}` }),
      };
      hostPorts.wallet = (money) => (money === "chips" ? forgetful : wallet(money));
    },
    undefined,
    4,
  );
});

test("a host that takes any move counter for the right one is caught", () =>
  expectCaught(
    /^move: number \d+ was played again/,
    (tab) => {
      const hear = tab.hearPayload.bind(tab);
      tab.hearPayload = (payload: any, sender) => {
        const { command } = payload.note;
        const seat = command?.type === "move" && tab.client.find(command.table)?.seats[command.seat];
        const note = seat ? { ...payload.note, command: { ...command, counter: seat.counter } } : payload.note;
        hear({ ...payload, note }, sender);
      };
    },
    undefined,
    4,
  ));

test("a server that gives secrets to everyone is caught", () =>
  expectCaught(/^secret: /, ({ world }) => void (world.server.broadcasts = true), []));

test("a host that pays from the sheets that it had before it was offline is caught", () =>
  expectCaught(
    /^coin: \S+ in \w+ gained/,
    ({ election }) => void Object.defineProperty(election, "hasBeenOffline", { value: false }),
    ["offline", "answerLost", "spent"],
  ));

test("a host that does not notice a change of coin is caught", () =>
  expectCaught(/^coin(age)?: /, ({ hostPorts }) => void (hostPorts.coinage = () => COINAGES.fields), ["coinChanged"]));

test("a host that seats a player as the character that they used to have is caught", () =>
  expectCaught(
    /^seat: \w+ was dealt in as/,
    ({ ports: { people } }) => {
      const user = people.user;
      const before = new Map(PLAYERS.map((id) => [id, user(id)!.character]));
      people.user = (id) => ({ ...user(id)!, character: before.get(id) ?? null });
    },
    ["swapped"],
  ));

test("a host whose queue waits for chat is caught", () =>
  expectCaught(
    /^queue: /,
    ({ hostPorts, ports: { store } }) => {
      const [{ chat }, write] = [hostPorts, store.write];
      store.write = (key, value) => chat.markUndone("nothing").then(() => write(key, value));
    },
    ["chatStalled"],
    6,
  ));

test("a loan that is made and reported as failed is caught", () =>
  expectCaught(
    /^loan: .* made twice/,
    ({ client }) => {
      const send = client.send.bind(client);
      client.send = (command) =>
        send(command).then((answer) => (command.type === "lend" ? refuse("TAVERN.Refused.Failed") : answer));
    },
    [],
  ));

test("a ledger that leaves a line out is caught", () =>
  expectCaught(
    /^ledger: /,
    ({ ports: { store } }) => {
      const write = store.write;
      const clipped = (entry: Entry) => (entry.kind === "game" ? { ...entry, lines: entry.lines.slice(0, 1) } : entry);
      store.write = (key, value: any) =>
        write(key, key === "ledger" ? { ...value, entries: value.entries.map(clipped) } : value);
    },
    [],
  ));
