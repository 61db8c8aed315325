/** When a cheat can be accused, and what a verdict would do. The host and the windows both ask. */
import { at } from "../../util/lists.js";
import { coinAt } from "../model/stakes.js";
import { phaseOf, type Table } from "../model/table.js";

/** From the deal until the table is made ready for another. A refund or a throwing out leaves nothing to judge. */
export function takesAccusations(table: Table): boolean {
  const { roleplay, match, ending } = table;
  return roleplay.cheats > 0 && match !== null && ending !== "refund" && ending !== "thrownOut";
}

/** Whether throwing this seat out would undo the game, because it is over and the seat has won something. */
export function hasWinnings(table: Table, seat: number): boolean {
  if (phaseOf(table) !== "over") return false;
  return at(coinAt(table).seats, seat) > 0 || table.match?.outcome?.winners.includes(seat) === true;
}

export function wasThrownOut({ ending, sideshow: { charges } }: Table, seat: number): boolean {
  if (ending === "thrownOut" && charges.at(-1)?.accused === seat) return true;
  return charges.some(({ accused, thrownOut }) => thrownOut && accused === seat);
}
