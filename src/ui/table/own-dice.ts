/** Asks a player for the dice that a table waits for, and sends them to the host. */
import { promptForDice, type DicePrompt } from "../../foundry/integrations/dice-configuration.js";
import { session } from "../../foundry/session.js";
import { isChosen, toggleChosen } from "../../foundry/settings/chosen-users.js";
import { notify } from "../../foundry/text/messages.js";
import { awaitedDice, type AwaitedDice } from "../../table/model/awaited-dice.js";
import { seatOfUser, type Table } from "../../table/model/table.js";
import { isHalted, moveKey } from "../../table/model/turns.js";
import { at } from "../../util/lists.js";
import { isGranted } from "../framework/requests.js";

/** By `moveKey`. A prompt outlasts its table's window, and closes once its dice are no longer wanted. */
const prompts = new Map<string, DicePrompt>();
let hasExplainedMethods = false;

/** The dice that a table waits for this user to roll. */
export function myAwaitedDice(table: Table): AwaitedDice | undefined {
  const dice = awaitedDice(table);
  return dice && dice.seat === session().client.seatAt(table) && !at(table.seats, dice.seat).standIn ? dice : undefined;
}

/** Whether the table as it is now still waits for the roll with this key. */
function isWanted(id: string, key: string): boolean {
  const table = session().client.find(id);
  const dice = table && myAwaitedDice(table);
  return dice !== undefined && table !== undefined && moveKey(table, dice.seat) === key;
}

async function facesFrom(prompt: DicePrompt, table: string, key: string): Promise<number[]> {
  prompts.set(key, prompt);
  const stopWatching = session().client.watch(() => {
    if (!isWanted(table, key) && prompts.delete(key)) prompt.close();
  });
  try {
    return await prompt.faces;
  } finally {
    stopWatching();
    prompts.delete(key);
  }
}

export async function rollOwnDice(table: Table): Promise<void> {
  const { client } = session();
  const dice = myAwaitedDice(table);
  if (!dice || isHalted(table) || client.isMoving(table, dice.seat)) return;
  const key = moveKey(table, dice.seat);
  if (prompts.has(key) || !isWanted(table.id, key)) return prompts.get(key)?.bringToFront();
  const prompt = promptForDice(dice.sides);
  if (!prompt.isInteractive && !hasExplainedMethods) notify("info", { key: "TAVERN.Notice.NoDiceMethod" });
  hasExplainedMethods = true;
  const faces = await facesFrom(prompt, table.id, key);
  // If the dice are no longer wanted, these are what Foundry rolled as its window closed.
  if (isWanted(table.id, key)) isGranted(await client.roll(table, dice.seat, faces), table);
}

/** A GM has the host roll the awaited dice. */
export async function rollForPlayer(table: Table): Promise<void> {
  const dice = awaitedDice(table);
  if (dice) isGranted(await session().client.roll(table, dice.seat), table);
}

/** A GM lets a player roll their own dice, or stops it. */
export async function toggleOwnDice(table: Table, user: string): Promise<void> {
  const seat = seatOfUser(table, user);
  await toggleChosen("ownDiceFor", user);
  if (seat === undefined) return;
  if (isChosen("ownDiceFor", user)) notify("info", { key: "TAVERN.Notice.OwnDiceOn", args: { seat } }, table);
  else if (awaitedDice(table)?.seat === seat && !isHalted(table)) await rollForPlayer(table);
}
