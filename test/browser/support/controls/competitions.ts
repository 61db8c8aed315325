/** Finds the hall and its boards, and plays their matches. */
import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { playMoves } from "./tables.js";
import { button, clickAndConfirm, openLobby, trigger } from "./windows.js";
import { scriptDice } from "../world/dice.js";

export const hallOf = (page: Page) => page.locator("#tavern-gambit-hall");
export const boardOf = (page: Page) => page.locator('.application[id^="tavern-gambit-competition-"]');
export const bulletinsOf = (page: Page) => page.locator("#chat .tg-bulletin");
export const tierOf = (board: Locator, tier: string) => board.getByRole("table", { name: tier }).locator("bdi");
export const matchOf = (board: Locator, name: string) => board.locator(".tg-competition-match", { hasText: name });

export async function openHall(page: Page) {
  await trigger((await openLobby(page)).locator('[data-action="competitions"]'));
  await hallOf(page).waitFor();
  return hallOf(page);
}

export async function openBoardFromChat(page: Page) {
  await button(bulletinsOf(page).last(), "Standings").click();
  await boardOf(page).waitFor();
  return boardOf(page);
}

/** Adds to a draft's roster those who can be picked, and then those who are only names. */
export async function enrol(hall: Locator, picked: string[], typed: string[] = []) {
  for (const label of picked) {
    await hall.getByLabel("Pick someone…").selectOption({ label });
    await trigger(hall.locator('[data-action="addPicked"]'));
    await expect(hall.locator(".tg-competition-roster li").last()).toContainText(label);
  }
  if (typed.length === 0) return;
  await hall.getByLabel("Or type or paste names").fill(typed.join("\n"));
  await button(hall, "Add").click();
}

export async function setResult(board: Locator, winner: string, loser: string, conceded: number) {
  const match = matchOf(board, winner);
  await button(match, /^Change result…|^Enter result…/).click();
  await match.getByLabel(`Hands won by ${winner}`).selectOption("3");
  await match.getByLabel(`Hands won by ${loser}`).selectOption(String(conceded));
  for (const name of [winner, loser]) await match.getByLabel(`Dice rolled by ${name}`).selectOption("1");
  await clickAndConfirm(button(match, "Set this result"));
  await expect(match.locator(".tg-competition-correction")).toHaveCount(0);
}

export async function expectPoints(board: Locator, points: Record<string, number>) {
  await expect(board.locator(".tg-competition-entrant bdi")).toHaveText(Object.keys(points));
  await expect(board.locator(".tg-competition-points")).toHaveText(Object.values(points).map(String));
}

export async function download(trigger: Locator) {
  const [file] = await Promise.all([trigger.page().waitForEvent("download"), trigger.click()]);
  return readFile(await file.path(), "utf8");
}

export async function importFile(hall: Locator, buffer: Buffer) {
  const [chooser] = await Promise.all([hall.page().waitForEvent("filechooser"), button(hall, "Import…").click()]);
  await chooser.setFiles({ name: "league.json", mimeType: "application/json", buffer });
}

/** What these actors' D&D 5e sheets hold, in copper. */
export function copperOf(page: Page, names: string[]) {
  return page.evaluate(
    (names) =>
      names.map((name) => {
        const { pp, gp, ep, sp, cp } = game.actors.find((actor: any) => actor.name === name).system.currency;
        return 1000 * pp + 100 * gp + 50 * ep + 10 * sp + cp;
      }),
    names,
  );
}

/** The id of the one table whose game has not ended. */
export async function matchInPlay(page: Page) {
  const inPlay = () =>
    page.evaluate(async () =>
      (await game.modules.get("tavern-gambit").api.tables()).flatMap(({ table, phase }) =>
        phase === "playing" ? table : [],
      ),
    );
  await expect.poll(inPlay).toHaveLength(1);
  return (await inPlay())[0]!;
}

export const D12 = { die: 12, mode: "add" };

/** The winner's 10 beats a 2. The loser may buy a d12, which shows 1. */
export async function playHand(host: Page, id: string, turns: Page[], winner: Page, { loserBuys = false } = {}) {
  for (const page of turns) {
    const buys = loserBuys && page !== winner;
    await scriptDice(host, [[page === winner ? 10 : 2, 10]]);
    if (buys) await scriptDice(host, [[1, 12]]);
    await playMoves(page, id, { type: "draw" }, buys ? { type: "wager", ...D12 } : { type: "pass" });
  }
  for (const page of turns) await playMoves(page, id, { type: "stand" });
}
