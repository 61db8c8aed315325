/** How a tavern reads, in windows and in chat alike. */
import type { Table } from "../../table/model/table.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { gameName } from "./game-text.js";
import { sentence } from "./messages.js";

/** A table goes by its game, and by its tavern if it is in one. */
export function tableName(table: Table): string {
  const name = gameName(table);
  if (!table.tavern) return name;
  return sentence({ key: "TAVERN.Tavern.TableName", args: { game: name, tavern: table.tavern.name } });
}

export function stakesText({ stakes, money, coinage }: Pick<Tavern, "stakes" | "money" | "coinage">): string {
  const key = stakes.min === stakes.max ? "TAVERN.Terms.Stake" : "TAVERN.Tavern.Stakes";
  return sentence({ key, args: { coin: stakes.min, maxCoin: stakes.max } }, { seats: [], money, coinage });
}
