/** How a GM has told NPCs to play. Every player can read the world's data, so this is kept in the host's browser. */
import * as v from "valibot";
import { idSchema } from "../../util/schemas.js";
import type { Table } from "../model/table.js";
import type { LocalSecretStore } from "../ports.js";

export const DIRECTIONS_KEY = "directions";

export const aimSchema = v.picklist(["win", "lose"]);

/** A seat keeps its id from game to game, and so keeps its direction. */
export const directionSchema = v.object({
  table: idSchema,
  seat: idSchema,
  /** The GM who makes this NPC's moves, whenever they are online. */
  playedBy: v.optional(v.string()),
  aim: v.optional(aimSchema),
});

export type Direction = v.InferOutput<typeof directionSchema>;

const storedSchema = v.fallback(v.object({ directions: v.array(directionSchema) }), () => ({ directions: [] }));

export function readDirections(store: LocalSecretStore): Direction[] {
  return v.parse(storedSchema, store.read(DIRECTIONS_KEY)).directions;
}

export function directionAt(directions: Direction[], table: Table, index: number): Direction | undefined {
  const npc = table.seats[index];
  return npc?.user === null ? directions.find((one) => one.table === table.id && one.seat === npc.id) : undefined;
}

/** The seat of the NPC that this GM plays at the table. */
export function npcPlayedBy(directions: Direction[], table: Table, user: string): number | undefined {
  const seat = table.seats.findIndex((_, index) => directionAt(directions, table, index)?.playedBy === user);
  return seat < 0 ? undefined : seat;
}
