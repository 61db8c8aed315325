/** Who is shown odds and offered hints: everyone, by the module's setting, or the players whom a GM has chosen. */
import * as v from "valibot";
import { MODULE_ID } from "../module.js";

const chosenSchema = v.fallback(v.object({ users: v.array(v.string()) }), { users: [] });

function chosenUsers(): string[] {
  return v.parse(chosenSchema, game.settings.get(MODULE_ID, "oddsFor")).users;
}

export function everyoneHasOdds(): boolean {
  return game.settings.get(MODULE_ID, "odds");
}

export function hasOdds(user: string): boolean {
  return everyoneHasOdds() || chosenUsers().includes(user);
}

export async function toggleOdds(user: string): Promise<void> {
  const others = chosenUsers().filter((id) => id !== user);
  await game.settings.set(MODULE_ID, "oddsFor", { format: 1, users: hasOdds(user) ? others : [...others, user] });
}
