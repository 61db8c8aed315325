/** Gets people to a table, by the lobby and the chat cards or by the API. */
import { expect, type Locator, type Page } from "@playwright/test";
import { scriptDice } from "../world/dice.js";
import type { World } from "../world/world.js";
import { chooseMoney, chooseStake, netText, type Money } from "./money.js";
import { button, openLobby, tableOf, trigger, unfold } from "./windows.js";

export const ARIA = "Aria Thornwood";
export const BORIN = "Borin Ironfoot";
export const STAKE = 10;

export async function setSetting(gm: Page, key: string, value: unknown) {
  await gm.evaluate(([key, value]) => game.settings.set("tavern-gambit", key, value), [key, value] as any);
}

/** The GM, who hosts with NPCs that move at once, and then the others. Sounds are costly, so they are off. */
export async function gather(world: World, ...others: string[]) {
  const join = async (name: string) => {
    const page = await world.join(name);
    await setSetting(page, "sounds", false);
    return page;
  };
  const gm = await join("Gamemaster");
  await setSetting(gm, "npcPace", 0);
  await setSetting(gm, "tableTalk", false);
  return [gm, ...(await Promise.all(others.map(join)))] as const;
}

/** Fixes the next d6 that the host rolls, one list for each throw or cup. */
export async function scriptD6(host: Page, ...throws: number[][]) {
  await scriptDice(
    host,
    throws.flat().map((face) => [face, 6]),
  );
}

interface LobbyChoices {
  /** By its label. */
  game: string;
  /** Values for the game's number fields, by option. */
  options?: Record<string, number | boolean>;
  seatsGM?: boolean;
  money?: Money;
  stake?: number | string;
  /** Characters who are online and are not to be dealt in. */
  without?: string[];
  /** Actors to seat in place of the lobby's present NPCs. */
  npcs?: string[];
}

/** A game in the open section of the lobby's list. `findGameCard` looks in the other sections too. */
export const gameCard = (lobby: Locator, game: string) => lobby.locator(".tg-game", { hasText: game });

export async function findGameCard(lobby: Locator, game: string) {
  await lobby.locator(".tg-games").waitFor();
  for (const section of ["top", "house", "quick", "longer", "other"]) {
    if ((await gameCard(lobby, game).count()) > 0) break;
    const heading = lobby.locator(`.tg-game-section[data-id="${section}"][aria-expanded="false"]`);
    if ((await heading.count()) === 0) continue;
    await trigger(heading);
    await expect(heading).toHaveCount(0);
  }
  return gameCard(lobby, game);
}

/** Fills in the lobby, and leaves Deal or Invite to the caller. */
export async function setUpTable(gm: Page, choices: LobbyChoices) {
  const { game, options = {}, seatsGM, money = "chips", stake = STAKE, without = [], npcs } = choices;
  const lobby = await openLobby(gm);
  await trigger(await findGameCard(lobby, game));
  await expect(gameCard(lobby, game)).toHaveAttribute("aria-pressed", "true");
  await chooseMoney(lobby, money);
  await chooseStake(lobby, stake);
  for (const [name, value] of Object.entries(options)) {
    const field = (await unfold(lobby, "options")).locator(`[data-option="${name}"]`);
    await (typeof value === "boolean" ? field.setChecked(value) : field.fill(String(value)));
  }
  if (seatsGM) await trigger(lobby.locator('[data-action="seatPlayer"]', { hasText: "Gamemaster" }));
  for (const name of without) await lobby.locator("button.tg-participant", { hasText: name }).click();
  if (npcs) await replaceNpcs(lobby, npcs);
  return lobby;
}

async function replaceNpcs(lobby: Locator, actors: string[]) {
  const seated = lobby.locator(".tg-participant.is-npc");
  for (let left = await seated.count(); left > 0; left--) {
    await trigger(button(seated.first(), "Remove"));
    await expect(seated).toHaveCount(left - 1);
  }
  for (const label of actors) await lobby.getByLabel("Add an NPC…").selectOption({ label });
  await expect(seated.locator(".tg-name")).toHaveText(actors.map((label) => label.replace(" (token)", "")));
}

/** Fixes the roll for who starts, so that the seats keep their order. `window` is the lobby, or a table to be dealt. */
export async function firstSeatStarts(window: Locator, host = window.page()) {
  const seats = await window.locator('.tg-participant:is(.is-npc, [aria-pressed="true"]), .tg-seat').count();
  const rolls = Array.from({ length: seats }, (_, seat): [number, number] => [20 - seat, 20]);
  await scriptDice(host, rolls, { first: true });
}

export async function dealInOrder(window: Locator, host?: Page) {
  await expect(button(window, "Deal")).toBeEnabled();
  await firstSeatStarts(window, host);
  await button(window, "Deal").click();
}

export async function dealFromLobby(gm: Page, choices: LobbyChoices) {
  await dealInOrder(await setUpTable(gm, choices));
  await tableOf(gm).waitFor();
  return tableOf(gm);
}

interface TableSetup {
  game: string;
  /** A player's page, or an NPC's name or actor. */
  seats?: (Page | string | { actor: string })[];
  money?: Money;
  clock?: number;
  roleplay?: object;
  options?: object;
  stake?: number;
  deal?: boolean;
}

/** Opens a table through the API, dealt unless `deal` is false, and returns its id. */
export async function openTable(gm: Page, { seats = [], stake = STAKE, deal = true, ...rest }: TableSetup) {
  const requests = seats.map(async (seat) => {
    if (typeof seat === "string") return { name: seat };
    return "actor" in seat ? seat : { user: await seat.evaluate(() => game.userId) };
  });
  const setup = { ...rest, stake, deal, seats: await Promise.all(requests) };
  const answer = await gm.evaluate((setup) => game.modules.get("tavern-gambit").api.openTable(setup), setup as any);
  expect(answer).toEqual({ table: expect.any(String) });
  return (answer as { table: string }).table;
}

/** Shows a table through the API, once the page has heard of it. */
export async function watchTable(page: Page, id: string) {
  await page.locator(`#chat .tg-invitation[data-table="${id}"]`).waitFor({ state: "attached" });
  await page.evaluate((id) => game.modules.get("tavern-gambit").api.watchTable(id), id);
  return tableOf(page, id);
}

/** Plays this user's moves through the API. Each is refused until the page has heard that it is their turn. */
export async function playMoves(page: Page, id: string, ...moves: object[]) {
  for (const move of moves) {
    const play = () =>
      page.evaluate(([id, move]) => game.modules.get("tavern-gambit").api.playMove(id, move), [id, move] as [
        string,
        any,
      ]);
    await expect.poll(play, { intervals: [20, 50, 100] }).toEqual({ table: id });
  }
}

export async function endTable(
  gm: Page,
  id: string,
  ending: "refund" | "leader" | "playOut" | { winners: number[] } = "refund",
) {
  const end = ([id, ending]: [string, any]) => game.modules.get("tavern-gambit").api.endTable(id, ending);
  expect(await gm.evaluate(end, [id, ending] as [string, any])).toEqual({ table: id });
}

export const cardsOf = (page: Page, kind: "invitation" | "result" | "highlights" | "roll") =>
  page.locator(`#chat .tg-${kind}`);

export const highlightsOf = (page: Page) => cardsOf(page, "invitation").locator(".tg-card-highlights p");

/** Clicks the latest table's card for a game, or for any game. To join is to take a seat, or to go to one's own. */
export async function answerInvitation(page: Page, answer: "Join" | "Watch", game?: string) {
  const label = answer === "Join" ? /^(Take a seat|Go to your seat)$/ : answer;
  await button(cardsOf(page, "invitation").filter({ hasText: game }).last(), label).click();
  await tableOf(page).waitFor();
  return tableOf(page);
}

/** Checks the standings on a result card, from the winner down. */
export async function expectStandings(within: Locator, rows: [name: string, score: string, net: number | string][]) {
  const standings = within.locator(".tg-standings");
  await expect(standings.locator(".tg-name")).toHaveText(rows.map(([name]) => name));
  await expect(standings.locator(".tg-standing-score")).toHaveText(rows.map(([, score]) => score));
  await expect(standings.locator(".tg-net")).toHaveText(
    rows.map(([, , net]) => (typeof net === "string" ? net : netText(net))),
  );
}
