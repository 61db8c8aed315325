/** Plays a downtime's days on a copy of the purses. It writes nothing. */
import { holderOf } from "../../money/holder.js";
import { GAMES_PER_DAY, type Complication } from "../../table/downtime/downtime.js";
import { tableLines } from "../../table/model/table-lines.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { cheatsOf } from "../../table/roleplay/game-cheats.js";
import { at, range } from "../../util/lists.js";
import { forEachWithProgress } from "../competitions/fixtures.js";
import type { HostContext } from "../context.js";
import { NotHosting } from "../errors.js";
import { chooseTable, downtimeGames, usualStake, type DowntimeGame, type Seating } from "./choose-table.js";
import { houseHolderOf, purseIn, type Company, type Purses } from "./company.js";
import { playGame, timeSlicer, type PlayedGame } from "./play-game.js";

/** How a downtime stands after one of its games. */
export interface Standing {
  /** Counted from 1. */
  day: number;
  /** By holder, all that has been won or lost so far. */
  nets: Purses;
  /** Set from the game in which the character was seen to cheat. */
  exposure: Complication | undefined;
}

function added(amounts: Purses, changes: Iterable<readonly [string, number]>): Purses {
  const sums = new Map(amounts);
  for (const [holder, change] of changes) sums.set(holder, purseIn(sums, holder) + change);
  return sums;
}

export class DowntimePlay {
  /** One for each game that has been played. */
  readonly standings: Standing[] = [];
  readonly #ctx: HostContext;
  readonly #company: Company;
  readonly #command: CommandOf<"downtime">;
  readonly #holder: string;
  /** As they were at the start. The character's is the budget. */
  readonly #purses: Purses;
  readonly #pause: () => Promise<void>;
  #games: DowntimeGame[];

  constructor(ctx: HostContext, company: Company, purses: Purses, command: CommandOf<"downtime">) {
    this.#ctx = ctx;
    this.#company = company;
    this.#command = command;
    this.#holder = holderOf(company.character);
    this.#purses = purses;
    this.#pause = timeSlicer(ctx);
    this.#games = downtimeGames(company.tavern);
  }

  playDays(asker: string): Promise<void> {
    const { id, days } = this.#command;
    return forEachWithProgress(this.#ctx, asker, id, range(days), (index) => this.#playDay(index + 1));
  }

  get #now(): Omit<Standing, "day"> {
    return this.standings.at(-1) ?? { nets: new Map(), exposure: undefined };
  }

  /** A cheat tries it in the first game of each day, until they are caught. */
  async #playDay(day: number): Promise<void> {
    const { lossLimit } = this.#company.tavern;
    const atDawn = purseIn(this.#now.nets, this.#holder);
    for (const game of range(GAMES_PER_DAY)) {
      const { nets, exposure } = this.#now;
      if (exposure?.kind === "barred") return;
      const room = (lossLimit ?? Infinity) - (purseIn(nets, this.#holder) - atDawn);
      const crooked = this.#command.cheat && !exposure && game === 0 ? this.#findTable(room, true) : undefined;
      const seating = crooked ?? this.#findTable(room, false);
      if (!seating) return;
      const played = await this.#play(seating, crooked !== undefined);
      if (played) this.standings.push({ day, ...(await this.#after(played)) });
    }
  }

  #findTable(room: number, isCheating: boolean): Seating | undefined {
    return chooseTable(this.#ctx, this.#company, {
      games: this.#games.filter((game) => !isCheating || cheatsOf(game)),
      purses: added(this.#purses, this.#now.nets),
      stake: usualStake(this.#company.tavern, purseIn(this.#purses, this.#holder)),
      room,
      isCheating,
    });
  }

  /** Another module's game may break. It is then left out, so that it cannot stop the rest. */
  async #play(seating: Seating, isCheating: boolean): Promise<PlayedGame | undefined> {
    const { game, seats } = seating.table;
    try {
      const played = await playGame(
        this.#ctx,
        seating,
        seats.indexOf(this.#company.character),
        isCheating,
        this.#pause,
      );
      const { house = 0, houseBrought = 0 } = played.table.match ?? {};
      if (house + houseBrought < 0) throw new RangeError("The house pays more than it brought.");
      return played;
    } catch (error) {
      if (error instanceof NotHosting) throw error;
      this.#ctx.warn({ key: "TAVERN.Downtime.GameFailed", args: { game } }, error);
      this.#games = this.#games.filter((other) => other.game !== game);
      return undefined;
    }
  }

  /**
   * A cheat who is caught gives back what they won in that game and pays their accuser one stake, as under a GM's
   * verdicts. They are barred unless they can talk their way out.
   */
  async #after({ table, accuser }: PlayedGame): Promise<Omit<Standing, "day">> {
    const [ctx, holder, before] = [this.#ctx, this.#holder, this.#now];
    const { character, house } = this.#company;
    const lines = tableLines(table);
    const changes = lines.flatMap((line) => (line.holder === null ? [] : [[line.holder, line.net] as const]));
    if (accuser === undefined) return { nets: added(before.nets, changes), exposure: before.exposure };

    const nets = at(lines, table.seats.indexOf(character)).net > 0 ? before.nets : added(before.nets, changes);
    const regular = accuser === "house" ? undefined : at(table.seats, accuser);
    const fine = Math.min(table.stake, purseIn(this.#purses, holder) + purseIn(nets, holder));
    const excuse = await ctx.checks.roll(character.actor, "deception");
    const isBelieved = excuse > (await ctx.checks.roll((regular ?? house).actor, "insight"));
    return {
      nets: added(nets, [
        [holder, -fine],
        [regular ? holderOf(regular) : houseHolderOf(this.#company), fine],
      ]),
      exposure: { kind: isBelieved ? "caught" : "barred", ...(regular && { regular: regular.name }) },
    };
  }
}
