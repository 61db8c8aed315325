import { expect } from "vitest";
import { gameOf } from "../../../src/engine/registry.js";
import type { Move } from "../../../src/engine/state.js";
import { isSeatView, isWaitingOn, movesIn, waitingFor } from "../../../src/engine/view.js";
import { chooseMove, randomMove } from "../../../src/npc/choose-move.js";
import { awaitedDice } from "../../../src/table/model/awaited-dice.js";
import type { Table } from "../../../src/table/model/table.js";
import type { Answer } from "../../../src/table/net/command-sender.js";
import type { Command, CommandOf, SeatRequest } from "../../../src/table/net/protocol.js";
import { inEnglish } from "../language.js";
import { throwDice } from "../random.js";
import type { Tab } from "./tab.js";
import { World } from "./world.js";

export const bid = (quantity: number, face: number): Move => ({ type: "bid", quantity, face });
export const CALL: Move = { type: "call" };
export const ROLL: Move = { type: "roll" };
export const SPIRAL = { game: "fates-spiral", options: { target: 500 } };
export const CUPS = { ann: [1, 2, 3, 4, 5], bob: [6, 6, 5, 5, 2] };

/** A world in which the GM hosts and two players are online. */
export async function connectedWorld(world = new World()) {
  return { world, gm: await world.join("gm"), ann: await world.join("ann"), bob: await world.join("bob") };
}

/** An evening with Liar's Dice dealt, `CUPS` on the table and Ann to open. */
export async function midRound(world = new World()) {
  const tabs = await connectedWorld(world);
  world.dice.script(CUPS.ann, CUPS.bob);
  return { ...tabs, id: await openTable(tabs.gm) };
}

/** An evening in which Bob need only call to lose 100 to Ann. */
export async function lastCall(world = new World(), terms: Terms = {}) {
  const tabs = await connectedWorld(world);
  const id = await openShortGame(tabs.gm, terms);
  await move(tabs.ann, id, bid(1, 3));
  return { ...tabs, id };
}

/** A user's id, an actor's uuid, a regular's name after an @, or a stranger's name. */
export function seatFor(world: World, who: string): SeatRequest {
  const id = world.newId();
  if (who in world.users) return { kind: "player", id, user: who };
  if (who.startsWith("@")) return { kind: "regular", id, regular: who.slice(1) };
  return who.startsWith("Actor.") ? { kind: "actor", id, actor: who } : { kind: "stranger", id, name: who };
}

export type Terms = Partial<Omit<CommandOf<"open">, "seats">> & { seats?: string[] };

export function openCommand(world: World, { seats = ["ann", "bob"], ...terms }: Terms = {}): CommandOf<"open"> {
  const usual = {
    table: world.newId(),
    game: "liars-dice",
    stake: 100,
    options: {},
    money: "chips" as const,
    deal: true,
  };
  return { type: "open", ...usual, ...terms, seats: seats.map((who) => seatFor(world, who)) };
}

/** "ok", or the last part of the refusal's key, which must read in English. */
export function answerName(answer: Answer): string {
  if (!answer) return "ok";
  inEnglish(answer.refused);
  return answer.refused.key.split(".").at(-1)!;
}

export async function send(tab: Tab, command: Command): Promise<string> {
  return answerName(await tab.world.wait(tab.client.send(command)));
}

/** Sends a command about the table's present match. */
export function ask(tab: Tab, type: Command["type"], table: string, details: object = {}): Promise<string> {
  return send(tab, { type, table, match: tab.world.table(table).matchId, ...details } as Command);
}

function seatId(world: World, table: string, user: string): string {
  return world.table(table).seats.find((seat) => seat.user === user)!.id;
}

export function leave(tab: Tab, table: string, user = tab.user): Promise<string> {
  return ask(tab, "leave", table, { seat: seatId(tab.world, table, user) });
}

export function standIn(tab: Tab, table: string, on: boolean, user = tab.user): Promise<string> {
  return ask(tab, "standIn", table, { seat: seatId(tab.world, table, user), on });
}

export function names(world: World, table: string): string[] {
  return world.table(table).seats.map(({ name }) => name);
}

export async function openTable(tab: Tab, terms: Terms = {}): Promise<string> {
  const command = openCommand(tab.world, terms);
  expect(await send(tab, command)).toBe("ok");
  return command.table;
}

/** Two seats with one die each, a 3 and a 4. */
export function openShortGame(tab: Tab, terms: Terms = {}): Promise<string> {
  tab.world.dice.script([3], [4]);
  return openTable(tab, { options: { dice: 1 }, ...terms });
}

export function viewAt(tab: Tab, table: string): any {
  return tab.client.viewOf(tab.client.find(table)!);
}

export function secretsAt(tab: Tab, table: string): unknown[] {
  return tab.client.secretsAt(tab.client.find(table)!);
}

export function boardOf(world: World, table: string): any {
  return world.table(table).match!.board;
}

/** Clicks a move without waiting for its answer. */
export function click(tab: Tab, id: string, chosen: Move): Promise<string> {
  const table = tab.client.find(id)!;
  return tab.client.move(table, tab.client.seatAt(table)!, chosen).then(answerName);
}

export function move(tab: Tab, table: string, chosen: Move): Promise<string> {
  return tab.world.wait(click(tab, table, chosen));
}

/** Whether a seat has a secret to wait for: in some games nobody may see what is hidden. */
function hasSecret(world: World, table: Table, seat: number): boolean {
  if (!table.deal) return false;
  const secretStore: any = world.hosting[0]?.hostPorts.secretStore.read(table.id);
  const entry = secretStore?.entries.find(({ stamp }: { stamp: string }) => stamp === table.deal!.stamp);
  return !entry || gameOf(table).playerView(entry.secrets, seat) !== null;
}

/** Once only the GM's seats are left at a refereed table, the GM names the first of them. */
function referee(world: World, id: string): void {
  const { match, seats, matchId } = world.table(id);
  const wait = match && gameOf(match).refereed && waitingFor(match);
  if (!wait || wait.kind !== "moves" || wait.seats.some((seat) => seats[seat]!.user && !seats[seat]!.standIn)) return;
  void world.hosting[0]?.client.send({
    type: "nameWinners",
    table: id,
    match: matchId,
    winners: wait.seats.slice(0, 1),
  });
}

/** Has each player who is waited for click a sensible move, judging only by what their own tab shows. */
export function takeTurns(world: World, id: string): void {
  for (const tab of world.tabs) {
    const table = tab.client.find(id);
    const view = table && tab.client.viewOf(table);
    const dice = table && awaitedDice(table);
    if (dice && dice.seat === view?.viewer) void tab.client.roll(table, dice.seat, throwDice(dice.sides, world.random));
    if (!view || !isSeatView(view) || !isWaitingOn(view.wait, view.viewer)) continue;
    if (view.own === null && hasSecret(world, table, view.viewer)) continue;
    const sensible = () => chooseMove(view, { skill: "regular" }, world.random);
    void click(tab, id, gameOf(table).refereed ? randomMove(movesIn(view), world.random) : sensible());
  }
  referee(world, id);
}

export async function playOut(world: World, ...tables: string[]): Promise<void> {
  for (let turn = 0; tables.some((id) => !world.table(id).settled); turn++) {
    if (turn > 2000) throw new Error("The game has stalled.");
    for (const id of tables) takeTurns(world, id);
    await world.pass(1000);
  }
}
