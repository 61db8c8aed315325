/** Rolls for who starts. Every game begins with its first seat, so the seats are turned until the winner is first. */
import type { GameEvent } from "../../engine/message.js";
import type { Table } from "../../table/model/table.js";
import type { OpenThrow } from "../../table/ports.js";
import { at, clockwise, leaders } from "../../util/lists.js";
import type { HostContext } from "../context.js";

const SIDES = 20;
/** Dice that another module has fixed could tie for ever. */
const MAX_THROWS = 20;

export interface StartRoll {
  table: Table;
  events: GameEvent[];
  throws: OpenThrow[];
}

/** Everyone rolls again after a tie for the highest, and only the throw that decides is shown. */
export async function rollForStart(ctx: HostContext, { rollToStart, ...table }: Table): Promise<StartRoll> {
  if (!rollToStart || table.seats.length < 2) return { table, events: [], throws: [] };
  const sides = table.seats.map(() => SIDES);
  let thrown = await ctx.dice.roll(sides);
  for (let count = 1; count < MAX_THROWS && leaders(thrown.faces).length > 1; count++)
    thrown = await ctx.dice.roll(sides);
  const order = clockwise(sides.length, at(leaders(thrown.faces), 0));
  const seats = order.map((seat) => ({ ...at(table.seats, seat), startRoll: at(thrown.faces, seat) }));
  const dice = { sides: SIDES, faces: seats.map(({ startRoll }) => startRoll) };
  return {
    table: { ...table, seats },
    events: [{ key: "TAVERN.Event.Starts", args: { seat: 0 }, dice, highlight: true, linger: true }],
    throws: [{ ...thrown, sides, seat: null }],
  };
}
