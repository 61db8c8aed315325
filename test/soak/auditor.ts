/** Keeps its own record of what reaches the server and the tabs. */
import type { Competition } from "../../src/competition/competition.js";
import type { CheatView } from "../../src/table/model/roleplay-state.js";
import type { Table } from "../../src/table/model/table.js";
import type { SeatSecrets } from "../../src/table/net/protocol.js";
import type { Key, Write } from "../support/world/server.js";
import { WRITE_TIMEOUT_MS, type Tab } from "../support/world/tab.js";
import type { World } from "../support/world/world.js";
import { audit, Totals } from "./accounts.js";
import { copperOn, sameCoins, type CoinSetting, type Sheet } from "./coins.js";
import { gistOf } from "./gist.js";
import { TavernAuditor } from "./taverns/tavern-auditor.js";
import { LEAGUE } from "./terms.js";

interface Turn {
  table: string;
  match: string;
  seat: number;
  counter: number;
}

/** A write is given up after this long, so a host that has begun none for longer is waiting for something else. */
const PATIENCE_TIME = WRITE_TIMEOUT_MS + 1000;

export class Auditor {
  readonly faults = new Set<string>();
  /** As they were last stored, by id. */
  readonly tables = new Map<string, Table>();
  readonly matches = new Map<string, Table>();
  readonly competitions = new Map<string, Competition>();
  /** Each write and each fault of the storm, for whoever replays a night. */
  readonly diary: string[] = [];
  lastRefusal = "";
  /** What the module's writes have added to each sheet. */
  readonly moved = new Totals();
  /** By sheet, how much of that has come since the module's flag was last written. */
  readonly movedSinceFlag = new Map<string, number>();
  /** By id, how the coin was set when a match, a competition or an entry in the ledger was first stored. */
  readonly coinAt = new Map<string, CoinSetting | undefined>();
  /** Each loan that the GM meant to make, with the id of every click on Lend. Only a tavern's has `interest`. */
  readonly loans: { amount: number; ids: string[]; interest?: number }[] = [];
  /** Each stack that was offered as a pledge, and whether the GM means to hand it over if it is lost. */
  readonly items = new Map<string, { owner: string; count: number; isHandedOver: boolean }>();
  readonly tavern: TavernAuditor;
  doubts = 0;
  /** When a write was last sent. */
  lastWriteTime = 0;
  /** A secret can arrive after a rematch has moved the seats round. */
  readonly #seatsByDeal = new Map<string, Table["seats"]>();
  readonly #sheets = new Map<string, Sheet>();
  readonly #world: World;
  readonly #coin: () => CoinSetting | undefined;

  constructor(world: World, coin: () => CoinSetting | undefined) {
    this.#world = world;
    this.#coin = coin;
    this.tavern = new TavernAuditor(world, this.matches, (finding) => this.fault(finding));
    world.server.afterWrite = (write) => this.#stored(write);
  }

  fault(finding: string): void {
    this.faults.add(finding);
  }

  note(line: string): void {
    this.diary.push(`${this.#world.time.now} ${line}`);
  }

  watch(tab: Tab): void {
    const hear = tab.hearPayload.bind(tab);
    tab.hearPayload = (payload: any, sender) => {
      const { note } = payload;
      if (note.kind === "state") for (const secret of note.secrets) this.#checkSecret(tab, secret);
      if (note.kind === "dossier") this.#checkDossier(tab, note.dossier);
      if (note.command?.type === "roll" && !tab.isGM) this.fault(`secret: ${tab.user} was sent a player's own dice`);
      hear(payload, sender);
      // Its size has been checked by now, and it waits in the queue.
      if (note.command?.type === "move") this.#trace(tab, note.command);
    };
    if (!tab.isGM) return;
    this.#watchQueue(tab);
    this.tavern.watch(tab);
  }

  accepted({ match, seat, counter }: Turn): void {
    if (this.matches.get(match)!.seats[seat]!.counter <= counter) this.fault(`move: accepted but not stored, ${match}`);
  }

  remember(table: Table): void {
    this.tables.set(table.id, table);
    this.matches.set(table.matchId, table);
    if (table.deal) this.#seatsByDeal.set(table.deal.id, table.seats);
  }

  sheetEdited(uuid: Key): void {
    const sheet = this.#world.server.read(uuid);
    this.#sheets.set(uuid, sheet);
    this.note(`${uuid} was ${sheet ? `edited to ${copperOn(sheet)}` : "deleted"}`);
  }

  closeAccounts(usualCoin: CoinSetting): void {
    const unfinished = [...this.matches.values()].find(({ match, settled }) => match && !settled);
    if (unfinished) return this.fault(`stall: ${unfinished.matchId} is unfinished`);
    this.tavern.close();
    for (const finding of audit(this.#world, this, usualCoin)) this.fault(finding);
  }

  #stored({ by, key, value }: Write): void {
    this.note(`tab ${this.#world.everyTab.indexOf(by)} wrote ${key} ${gistOf(value)}`);
    if (value.patch) this.#sheetWritten(key, value.patch);
    this.tavern.stored(key, value);
    if (key.startsWith("tavernPurses")) this.#tavernPursesWritten(value.accounts);
    for (const id of [value.table?.matchId, value.competition?.id, value.entries?.at(-1)?.id]) {
      if (id && !this.coinAt.has(id)) this.coinAt.set(id, this.#coin());
    }
    if (value.competition) this.competitions.set(value.competition.id, value.competition);
    const table: Table | undefined = value.table;
    if (!table) return;
    if (this.#world.server.values.get(key)!.includes('"secrets"')) this.fault(`secret: stored in ${key}`);
    const before = this.matches.get(table.matchId);
    if (before?.match?.outcome && table.match?.outcome && before.match.net.join() !== table.match.net.join()) {
      if (before.settled) this.fault(`move: ${table.matchId} has two results`);
    }
    if (table.match && !before?.match) {
      this.#checkSeats(table);
      if (table.money === "coin") this.#checkStake(table);
    }
    this.remember(table);
  }

  #sheetWritten(uuid: Key, patch: object): void {
    const [before, after, coin] = [this.#sheets.get(uuid), this.#world.server.read(uuid), this.#coin()];
    if (!before || !coin) return this.fault(`coin: ${uuid} was written when it had no coin`);
    const change = copperOn(after, coin) - copperOn(before, coin);
    const hasFlag = Object.keys(patch).some((path) => path.startsWith("flags."));
    this.movedSinceFlag.set(uuid, hasFlag ? 0 : (this.movedSinceFlag.get(uuid) ?? 0) + change);
    this.moved.add(coin, uuid, change);
    this.#sheets.set(uuid, after);
  }

  #tavernPursesWritten(accounts: any[]): void {
    const money = this.tavern.latest!.money === "chips" ? "chips" : this.#coin();
    for (const [holder, change] of this.tavern.purses.pursesStored(accounts)) this.moved.add(money, holder, change);
  }

  #checkStake({ id, matchId, stake, fixture, tavern }: Table): void {
    const coin = this.#coin();
    if (!coin || coin !== this.coinAt.get(matchId)) return this.fault(`coinage: ${matchId} was dealt in another coin`);
    const last = [...this.matches.values()].findLast((table) => table.id === id && table.settled);
    const agreed = fixture
      ? { id: fixture.competition, stake: fixture.occasion === "round" ? 0 : LEAGUE.buyIn }
      : last && { id: last.matchId, stake: last.stake };
    // At a tavern's table, the players change the stake.
    if (!agreed || tavern || !this.coinAt.has(agreed.id)) return;
    const meant = sameCoins(agreed.stake, this.coinAt.get(agreed.id)!, coin);
    if (stake !== meant) this.fault(`coinage: ${matchId} was dealt for ${stake}, and the agreed coins make ${meant}`);
  }

  #checkSeats({ matchId, seats }: Table): void {
    for (const { user, actor, purse } of seats) {
      const character = user === null ? actor : this.#world.users[user]!.character;
      if (actor !== character) this.fault(`seat: ${user} was dealt in as ${actor} at ${matchId}`);
      if (user && character && purse !== null) this.fault(`seat: ${user} was dealt in on the GM's purse at ${matchId}`);
    }
  }

  #checkDossier({ user, isGM }: Tab, { match, truth, asides }: CheatView): void {
    const { seats } = this.matches.get(match)!;
    const isAstray = truth !== undefined || asides.some(({ seat }) => seats[seat]!.user !== user);
    if (isAstray && !isGM) this.fault(`secret: ${user} was told of another seat's cheating in ${match}`);
  }

  /** A host that has been given a command answers it, or else is seen to be writing. */
  #watchQueue(tab: Tab): void {
    const { socket, clock } = tab.ports;
    const unanswered = new Map<string, () => void>();
    const send = socket.send.bind(socket);
    socket.send = (payload: any, recipients) => {
      if (payload.note.kind === "reply") unanswered.get(payload.note.id)?.();
      send(payload, recipients);
    };
    tab.election.watch(() => unanswered.forEach((cancel) => cancel()));
    socket.listen(({ note }: any) => {
      if (note.kind !== "command" || !tab.election.isHosting || unanswered.has(note.id)) return;
      // A command that was meant for an earlier host is rightly ignored, and its sender may be gone.
      if (note.epoch < (tab.ports.store.read("host") as any).epoch) return;
      const heard = clock.now();
      const check = () => this.lastWriteTime < heard && this.fault(`queue: a ${note.command.type} was kept waiting`);
      unanswered.set(note.id, clock.after(PATIENCE_TIME, check));
    });
  }

  #checkSecret({ user }: Tab, { table, deal, own }: SeatSecrets): void {
    const seats = this.#seatsByDeal.get(deal)!;
    const isAstray = own.some((secret, seat) => secret !== null && seats[seat]!.user !== user);
    if (isAstray) this.fault(`secret: ${user} was sent another seat's at ${table}`);
  }

  /** Only the rules look inside a move, so a look means that the host is playing it. */
  #trace(host: Tab, command: Turn & { move: { type: string } }): void {
    const { table, seat, counter, move } = command;
    const { type } = move;
    const get = () => {
      const playedAs = host.client.find(table)!.seats[seat]!.counter;
      if (playedAs !== counter) this.fault(`move: number ${counter} was played again as ${playedAs} at ${table}`);
      return type;
    };
    Object.defineProperty(move, "type", { get });
  }
}
