/** Checks a tavern's bounds against what reaches the server. It shares no code with the module's own checks. */
import type { Entry } from "../../../src/table/ledger/ledger.js";
import type { Table } from "../../../src/table/model/table.js";
import { isHouseGame } from "../../../src/table/model/terms.js";
import type { CommandOf } from "../../../src/table/net/protocol.js";
import type { Tavern } from "../../../src/table/taverns/tavern.js";
import { sum } from "../../../src/util/lists.js";
import type { Tab } from "../../support/world/tab.js";
import { DAY, type World } from "../../support/world/world.js";
import { TavernPurses } from "./tavern-purses.js";

/** The tavern as one write left it. `paidBefore` is how many games had been paid when its night began. */
interface Version {
  revision: number;
  tavern: Tavern;
  paidBefore: number;
}

/** What the house and the regulars are down in a match. Their part of a pot is lost until they win it back. */
function npcLoss(table: Table | undefined): number {
  if (!table?.match) return 0;
  return 0 - table.match.house - sum(table.match.net.filter((_, seat) => table.seats[seat]!.user === null));
}

/** Every table in the soak's tavern is dealt by its players, so each bound holds for each deal. */
const DEAL_FAULTS: Record<string, (tavern: Tavern, table: Table) => boolean> = {
  closed: ({ open }) => !open,
  stakes: ({ stakes, coinage }, table) =>
    table.stake < stakes.min || table.stake > stakes.max || table.coinage !== coinage,
  "highest bet": ({ stakes }, { options }) => Number(options.highestBet) > 10 * stakes.max,
  games: ({ games }, { game }) => !games.includes(game),
  barred: ({ barred }, { seats }) => seats.some(({ user, actor }) => user !== null && barred.includes(actor!)),
};

export class TavernAuditor {
  readonly purses: TavernPurses;
  /** Each downtime that the GM asked for, by id. */
  readonly downtimes = new Map<string, CommandOf<"downtime">>();
  /** The holders whose bars the GM has ever asked to lift. */
  readonly lifted = new Set<string>();
  /** The last word of each refusal that the tavern gave a player. */
  readonly refusals: string[] = [];
  /** The newest last. An older one stays for as long as a host may not have heard that it was replaced. */
  #versions: Version[] = [];
  readonly #everyVersion: Tavern[] = [];
  /** By downtime, where in `#everyVersion` the versions begin that it may have been played under. */
  readonly #askedAt = new Map<string, number>();
  /** In order, the ids of what has been paid, with the game time. */
  readonly #paid = new Map<string, number>();
  /** By match, the `#terms` at its deal. */
  readonly #dealtUnder = new Map<string, string>();
  readonly #world: World;
  readonly #matches: Map<string, Table>;
  readonly #fault: (finding: string) => void;

  constructor(world: World, matches: Map<string, Table>, fault: (finding: string) => void) {
    this.#world = world;
    this.#matches = matches;
    this.#fault = fault;
    this.purses = new TavernPurses(world, fault);
  }

  get latest(): Tavern | undefined {
    return this.#versions.at(-1)?.tavern;
  }

  /** Once a host has heard that its change was saved, nothing older can excuse it. */
  watch(tab: Tab): void {
    const { store } = tab.ports;
    const write = store.write;
    store.write = (key, value: any) => {
      const writing = write(key, value);
      const confirm = () => {
        const index = this.#versions.findLastIndex(({ revision }) => revision === value.revision);
        if (tab.election.isHosting && index > 0) this.#versions = this.#versions.slice(index);
      };
      if (/^tavern\d/.test(key)) writing.then(confirm, () => {});
      return writing;
    };
  }

  /** Called before the match's record is brought up to date. */
  stored(key: string, value: any): void {
    for (const id of this.downtimes.keys())
      if (!this.#askedAt.has(id)) this.#askedAt.set(id, this.#everyVersion.indexOf(this.#versions[0]!.tavern));
    if (/^tavern\d/.test(key)) this.#tavernStored(value);
    if (key === "ledger") this.#ledgerStored(value.entries);
    if (value.table?.tavern && value.table.match) this.#checkStep(value.table);
  }

  /** A downtime's bar stands unless the GM has lifted it or undone the downtime. */
  close(): void {
    for (const { id, complication, lines } of this.#world.entries) {
      const holder = lines[0]?.holder ?? "";
      const shouldStand = complication?.kind === "barred" && !this.#paid.has(`undo-${id}`) && !this.lifted.has(holder);
      if (shouldStand && !this.latest!.barred.includes(holder)) this.#fault(`downtime: the bar of ${id} was not set`);
    }
  }

  /** Changes with whatever the GM can do to take room away. */
  get #terms(): string {
    const limits = this.#everyVersion.map(({ open, lossLimit }) => `${open} ${lossLimit}`);
    const changes = limits.filter((limit, index) => limit !== limits[index - 1]).length;
    return [changes, this.#world.gameTime, [...this.#paid.keys()].filter((id) => id.startsWith("undo-"))].join();
  }

  #tavernStored({ revision, tavern }: Pick<Version, "revision" | "tavern">): void {
    const before = this.#versions.at(-1);
    const isNewNight = !before || (tavern.open && !before.tavern.open) || tavern.coinage !== before.tavern.coinage;
    this.purses.tavernStored(tavern);
    this.#versions.push({ revision, tavern, paidBefore: isNewNight ? this.#paid.size : before.paidBefore });
    this.#everyVersion.push(tavern);
  }

  #ledgerStored(entries: Entry[]): void {
    for (const entry of entries.filter(({ id }) => !this.#paid.has(id))) {
      this.#paid.set(entry.id, this.#world.gameTime);
      if (entry.kind === "downtime") this.#checkDowntime(entry);
    }
  }

  #checkStep(table: Table): void {
    const before = this.#matches.get(table.matchId);
    for (const [bound, isPassed] of before?.match ? [] : Object.entries(DEAL_FAULTS)) {
      if (this.#versions.every(({ tavern }) => isPassed(tavern, table)))
        this.#fault(`bounds: ${bound}, passed by ${table.matchId}`);
    }
    if (!before?.match) this.#dealtUnder.set(table.matchId, this.#terms);
    // The house pays a bet that it has taken, even if the GM has left it less room since.
    const mayBePromised = isHouseGame(table) && this.#dealtUnder.get(table.matchId) !== this.#terms;
    if (npcLoss(table) <= npcLoss(before) || mayBePromised) return;
    const excess = (version: Version) => this.#lossTonight(version, table) - (version.tavern.lossLimit ?? Infinity);
    const least = Math.min(...this.#versions.map(excess));
    if (least > 0) this.#fault(`bounds: loss limit, passed by ${least} at ${table.matchId}`);
  }

  #lossTonight({ paidBefore }: Version, step: Table): number {
    const tonight = [...this.#paid].slice(paidBefore).filter(([, time]) => time > this.#world.gameTime - DAY);
    const counts = (id: string) =>
      !this.#paid.has(id) || (tonight.some(([paid]) => paid === id) && !this.#paid.has(`undo-${id}`));
    const others = [...this.#matches.values()].filter(({ tavern, matchId }) => tavern && matchId !== step.matchId);
    return sum([step, ...others.filter(({ matchId }) => counts(matchId))].map(npcLoss));
  }

  #checkDowntime({ id, lines }: Entry): void {
    const { actor, budget, days } = this.downtimes.get(id)!;
    const net = sum(lines.filter(({ holder }) => holder === actor).map((line) => line.net));
    const limit = Math.max(...this.#everyVersion.slice(this.#askedAt.get(id)).map((one) => one.lossLimit ?? Infinity));
    if (sum(lines.map((line) => line.net)) !== 0) this.#fault(`downtime: ${id} does not balance`);
    if (net < -budget) this.#fault(`downtime: ${id} lost ${-net} on a budget of ${budget}`);
    if (net > days * limit) this.#fault(`downtime: ${id} won ${net} in ${days} days at a limit of ${limit}`);
    if (this.#versions.every(({ tavern }) => tavern.barred.includes(actor))) this.#fault(`downtime: ${id} was barred`);
  }
}
