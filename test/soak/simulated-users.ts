import type { Competition } from "../../src/competition/competition.js";
import { chooseMove, randomMove } from "../../src/npc/choose-move.js";
import { isSeatView, isWaitingOn, movesIn } from "../../src/engine/view.js";
import { isRefereed } from "../../src/table/model/refereed.js";
import { readCompetitions } from "../../src/table/storage/competition-slots.js";
import { STALE, type Command } from "../../src/table/net/protocol.js";
import { awaitedDice, type AwaitedDice } from "../../src/table/model/awaited-dice.js";
import type { Table } from "../../src/table/model/table.js";
import { pick, seeded, throwDice } from "../support/random.js";
import type { Tab } from "../support/world/tab.js";
import { World } from "../support/world/world.js";
import { Auditor } from "./auditor.js";
import { FULL_SHEET, type CoinSetting } from "./coins.js";
import { useSheetWallets } from "./sheets.js";

export const PLAYERS = ["ann", "bob", "cat", "dan"];

/** Breaks a tab on purpose, to show that the audit notices. */
export type Sabotage = (tab: Tab) => void;

/** The people of one night: their tabs, and what they do without being told. */
export class SimulatedUsers {
  readonly world: World;
  readonly auditor: Auditor;
  readonly random: () => number;
  /** As the hosting tab last showed them. The server can be ahead, by a write that the host will take back. */
  readonly tables = new Map<string, Table>();
  readonly competitions = new Map<string, Competition>();
  /** `undefined` while the world plays for chips only. */
  coin: CoinSetting | undefined;
  /** Until when a chat post is left waiting. */
  chatStalledUntil = 0;
  /** Until when a write may be on its way. */
  writingUntil = 0;
  readonly #sabotage: Sabotage | undefined;
  /** The tabs that show something new since their users last looked. */
  readonly #changed = new Set<Tab>();
  readonly #refused = new Set<Tab>();

  constructor(
    seed: number,
    sabotage?: Sabotage,
    readonly usualCoin: CoinSetting = "fields",
  ) {
    this.coin = usualCoin;
    const world = (this.world = new World(seed));
    this.random = seeded(seed + 0x5eed0000);
    this.#sabotage = sabotage;
    world.pace = 100;
    // On two nights in three, half of the players or all roll their own dice.
    for (const user of PLAYERS.slice(0, (seed % 3) * 2)) world.ownDice.add(user);
    world.checks.unscripted = () => 1 + this.below(20);
    this.auditor = new Auditor(world, () => this.coin);
    this.createActor("ogre");
    for (const user of PLAYERS) world.users[user]!.character = this.createActor(user);
  }

  /** Foundry cannot merge two writes to one field, so people change things only between the host's writes. */
  get isQuiet(): boolean {
    return this.world.time.now > this.writingUntil;
  }

  createActor(name: string): string {
    const uuid = `Actor.${name}` as const;
    this.world.actors[uuid] = name;
    this.editSheet(uuid, FULL_SHEET);
    return uuid;
  }

  /** Changes a sheet as its owner would, or deletes it. */
  editSheet(uuid: string, coins: object | null): void {
    const [{ server }, key] = [this.world, uuid as `Actor.${string}`];
    server.put(key, coins && { ...server.read(key), ...coins });
    this.auditor.sheetEdited(key);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return pick(items, this.random);
  }

  open(user: string, browser?: string): Tab {
    const tab = this.world.openTab(user, browser);
    useSheetWallets(tab, () => this.coin);
    this.#useSlowChat(tab);
    this.#changed.add(tab);
    tab.client.watch(() => this.#changed.add(tab));
    this.#sabotage?.(tab);
    this.auditor.watch(tab);
    return tab;
  }

  reload(tab: Tab): void {
    tab.close();
    this.open(tab.user, tab.browser);
  }

  sleep(duration: number): Promise<void> {
    return new Promise((wake) => this.world.time.after(duration, wake));
  }

  async until(isDone: () => unknown): Promise<void> {
    while (!isDone()) await this.sleep(500);
  }

  /** Sends a command from one of a user's tabs, or from any GM's, and waits a while for its answer. */
  async ask(user: string, command: Command): Promise<string | undefined> {
    const tabs = this.world.tabs.filter((tab) => (user === "gm" ? tab.isGM : tab.user === user));
    const answers = tabs.length > 0 ? [this.pick(tabs).client.send(command)] : [];
    const answer = await Promise.race([...answers, this.sleep(8000)]);
    this.auditor.note(`${user} asked ${JSON.stringify(command).slice(0, 120)}: ${answer?.refused.key ?? "no refusal"}`);
    await this.sleep(50);
    this.#look();
    return answer?.refused.key;
  }

  /** Repeats a command until the host shows that it took. */
  async insist(user: string, command: Command, isDone: () => unknown): Promise<void> {
    while (!isDone()) {
      const refusal = await this.ask(user, command);
      if (refusal) this.auditor.lastRefusal = `${refusal} of ${JSON.stringify(command)}`;
      if (!isDone()) await this.sleep(1000);
    }
  }

  /** Like `insist`, for what may be refused for good. Resolves to whether it took. */
  async attempt(user: string, command: Command, isDone: () => unknown, tries = 8): Promise<boolean> {
    let left = tries;
    await this.insist(user, command, () => isDone() || left-- === 0);
    return Boolean(isDone());
  }

  /** Players move by what their own tabs show, and a GM who is told to reload does. */
  act(): void {
    if (this.#changed.size > 0) this.#look();
    const changed = new Set(this.#changed);
    this.#changed.clear();
    for (const tab of this.world.tabs) {
      if (!tab.isGM && changed.has(tab)) this.takeTurns(tab);
      if (tab.connected && tab.election.needsReload) this.reload(tab);
    }
  }

  /** A host can die between counting a match and the next look, so this waits for the one that follows it. */
  async lookAfresh(): Promise<void> {
    await this.until(() => this.world.hosting.length > 0);
    this.#look();
  }

  #rollOwnDice(tab: Tab, table: Table, { seat, sides }: AwaitedDice): void {
    const turn = { table: table.id, match: table.matchId, seat, counter: table.seats[seat]!.counter };
    const faces = throwDice(sides, this.random);
    void tab.client.roll(table, seat, faces).then((refusal) => {
      if (!refusal) this.auditor.accepted(turn);
      else if (refusal.refused.key !== STALE) this.#pauseAfterRefusal(tab);
    });
    if (this.chance(0.1)) void tab.client.send({ type: "roll", ...turn, faces });
  }

  #pauseAfterRefusal(tab: Tab): void {
    this.#refused.add(tab);
    this.#changed.delete(tab);
    this.world.time.after(2000, () => this.#changed.add(tab));
  }

  #useSlowChat({ hostPorts, ports }: Tab): void {
    hostPorts.chat = new Proxy(hostPorts.chat, {
      get:
        (chat: any, method) =>
        async (...args: unknown[]) => {
          const wait = this.chatStalledUntil - ports.clock.now();
          if (wait > 0) await new Promise<void>((resume) => ports.clock.after(wait, resume));
          return chat[method](...args);
        },
    });
  }

  #look(): void {
    for (const { client, ports } of this.world.hosting) {
      for (const table of client.tables) this.tables.set(table.id, table);
      for (const competition of readCompetitions(ports.store)) this.competitions.set(competition.id, competition);
    }
    // A finished table can be cleared away between two looks.
    for (const table of this.auditor.tables.values()) if (table.settled) this.tables.set(table.id, table);
  }

  takeTurns(tab: Tab, tables = tab.client.tables): void {
    const { client } = tab;
    for (const table of tables) {
      const seat = client.seatAt(table);
      if (table.settled || seat === undefined || client.isMoving(table, seat) || client.awaitsSecret(table)) continue;
      const dice = awaitedDice(table);
      if (dice?.seat === seat) this.#rollOwnDice(tab, table, dice);
      const view = client.viewOf(table);
      if (!view || !isSeatView(view) || !isWaitingOn(view.wait, seat)) continue;
      // Someone whose move was refused, as for want of coin, tries another.
      const wasRefused = this.#refused.delete(tab);
      const move = wasRefused
        ? this.pick(movesIn(view))
        : isRefereed(table)
          ? randomMove(movesIn(view), this.random)
          : chooseMove(view, { skill: "novice" }, this.random);
      const turn = { table: table.id, match: table.matchId, seat, counter: table.seats[seat]!.counter };
      void client.move(table, seat, move).then((refusal) => {
        if (!refusal) this.auditor.accepted(turn);
        else if (refusal.refused.key !== STALE) this.#pauseAfterRefusal(tab);
      });
      // The same move under another id, as after a reload: only the counter can turn it away.
      if (this.chance(0.1)) void client.send({ type: "move", ...turn, move });
    }
  }
}
