import type { Portrait, Segment } from "../../engine/contracts/game-ui.js";
import { gameOf } from "../../engine/registry.js";
import { excludePledges } from "../../table/roleplay/exclude-pledges.js";
import { isRefereed } from "../../table/model/refereed.js";
import { coinAt, coinShares } from "../../table/model/stakes.js";
import type { Table } from "../../table/model/table.js";
import { isHouseGame } from "../../table/model/terms.js";
import { at, range, sum } from "../../util/lists.js";
import { scoreText } from "../text/game-text.js";
import { localize } from "../text/localize.js";
import { phrase, splitAgainstEnrichers } from "../text/messages.js";
import { signedMoney } from "../text/money.js";
import { portrait } from "../text/table-terms.js";

export type Trend = "gain" | "loss" | "even";

export interface ResultRow extends Portrait {
  seat: number;
  won: boolean;
  score: Segment[];
  net: string;
  /** The numbers behind `score` and `net`, from which a card is worded in another language. */
  counted?: { points: number };
  coin: number;
  trend: Trend;
}

export interface Result {
  headline: Segment[];
  /** Such as "Pot: 3 gp"; nothing if there was none, or if it was refunded. */
  pot: Segment[] | false;
  ending: string | null;
  standings: ResultRow[];
  house: (Pick<ResultRow, "name" | "net" | "coin" | "trend"> & { isActor: boolean }) | undefined;
}

export function trendOf(net: number): Trend {
  if (net === 0) return "even";
  return net > 0 ? "gain" : "loss";
}

function headline(table: Table, winners: number[]): Segment[] {
  if (
    winners.length === 0 &&
    (isRefereed(table) ? table.ending === null : !gameOf(table).pot && coinAt(table).house > 0)
  )
    return phrase({ key: "TAVERN.Result.HouseWins" });
  if (winners.length === 0)
    return phrase({ key: table.ending === "refund" ? "TAVERN.Result.CalledOff" : "TAVERN.Result.Nobody" });
  const seatList = winners.map((seat) => at(table.seats, seat).name).join("\n");
  const several = isHouseGame(table) ? "TAVERN.Result.BeatHouse" : "TAVERN.Result.Winners";
  return phrase({ key: winners.length > 1 ? several : "TAVERN.Result.Winner", args: { seatList } });
}

/** The coin that the winners shared, or that the house took when there were none. */
function finalPot(table: Table): number {
  const taken = table.log
    .map((event) => excludePledges(event, table))
    .find(({ key }) => key === "TAVERN.Event.HouseTakesPot");
  if (taken) return Number(taken.args?.coin);
  return sum(coinShares(table));
}

function potText(table: Table): Segment[] | false {
  const coin = finalPot(table);
  return coin > 0 && phrase({ key: "TAVERN.Result.Pot", args: { coin } }, table);
}

/** The game, or else the recipe's family, that has the words for a table's scores. */
export function scoresOf(table: Table): string {
  const family = gameOf(table).recipe?.family;
  return family && table.recipe ? family : table.game;
}

/** The result of a finished match. Its rows have the winners first, and then go by score. */
export function resultOf(table: Table): Result | undefined {
  const { match } = table;
  if (!match?.outcome) return undefined;
  const { winners } = match.outcome;
  const coin = coinAt(table);
  const scores = gameOf(match).scores(match);
  const tieBreaks = gameOf(match).tieBreaks?.(match) ?? scores;
  const rank = (seat: number): number => (winners.includes(seat) ? Number.MAX_SAFE_INTEGER : at(scores, seat));
  const scoreOf = (seat: number): Pick<ResultRow, "score" | "counted"> => {
    // Against the house, the score is the net.
    if (isHouseGame(table)) return { score: [] };
    const described = gameOf(match).describeScore?.(match, seat);
    if (described) return { score: phrase(described, table) };
    const points = at(scores, seat);
    return { score: [{ text: scoreText(table, points) }], counted: { points } };
  };
  const standings = range(match.seats)
    .sort((a, b) => rank(b) - rank(a) || at(tieBreaks, b) - at(tieBreaks, a))
    .map((seat) => ({
      ...portrait(at(table.seats, seat)),
      seat,
      won: winners.includes(seat),
      ...scoreOf(seat),
      net: signedMoney(at(coin.seats, seat), table),
      coin: at(coin.seats, seat),
      trend: trendOf(at(coin.seats, seat)),
    }));
  const name = splitAgainstEnrichers(table.house?.name ?? localize("TAVERN.House"));
  const house = {
    name,
    isActor: table.house !== null,
    net: signedMoney(coin.house, table),
    coin: coin.house,
    trend: trendOf(coin.house),
  };
  const ending = table.ending && `TAVERN.Event.Ended.${table.ending}`;
  return {
    headline: headline(table, winners),
    pot: potText(table),
    ending,
    standings,
    house: coin.house === 0 ? undefined : house,
  };
}
