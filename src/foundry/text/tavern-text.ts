/** How a tavern reads, in windows and in chat alike. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import type { MessageArgs } from "../../engine/message.js";
import type { Table } from "../../table/model/table.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { gameName, keyBehind } from "./game-text.js";
import { gamePhrase, phrase, plainText } from "./messages.js";

/** A table goes by its game, and by its tavern if it is in one. */
export function tableNamePhrase(table: Table): Segment[] {
  const name = gameName(table);
  if (!table.tavern) return gamePhrase(name, table);
  const gameKey = keyBehind(name, table);
  const named: MessageArgs = gameKey ? { gameKey } : { game: name };
  return phrase({ key: "TAVERN.Tavern.TableName", args: { ...named, tavern: table.tavern.name } });
}

export function tableName(table: Table): string {
  return plainText(tableNamePhrase(table));
}

type Stakes = Pick<Tavern, "stakes" | "money" | "coinage">;

export function stakesPhrase({ stakes, money, coinage }: Stakes): Segment[] {
  const key = stakes.min === stakes.max ? "TAVERN.Terms.Stake" : "TAVERN.Tavern.Stakes";
  return phrase({ key, args: { coin: stakes.min, maxCoin: stakes.max } }, { seats: [], money, coinage });
}

export function stakesText(tavern: Stakes): string {
  return plainText(stakesPhrase(tavern));
}
