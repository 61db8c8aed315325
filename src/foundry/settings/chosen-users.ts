/** The settings in which a GM picks users one by one: who is shown odds, and who rolls their own dice. */
import * as v from "valibot";
import { MODULE_ID } from "../module.js";

type UserList = "oddsFor" | "ownDiceFor";

const chosenSchema = v.fallback(v.object({ users: v.array(v.string()) }), { users: [] });

function chosenUsers(list: UserList): string[] {
  return v.parse(chosenSchema, game.settings.get(MODULE_ID, list)).users;
}

export function isChosen(list: UserList, user: string): boolean {
  return chosenUsers(list).includes(user);
}

export async function toggleChosen(list: UserList, user: string): Promise<void> {
  const others = chosenUsers(list).filter((id) => id !== user);
  await game.settings.set(MODULE_ID, list, { format: 1, users: isChosen(list, user) ? others : [...others, user] });
}
