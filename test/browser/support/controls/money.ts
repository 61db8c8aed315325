/** All that the specs know about money: how a stake is chosen, how an amount reads, and where purses are shown. */
import { expect, type Locator, type Page } from "@playwright/test";
import { button, closeWindow, openLobby, trigger } from "./windows.js";

export const STARTING_PURSE = 1000;

export const amountText = (amount: number) => `${amount.toLocaleString("en")} chips`;
export const netText = (net: number) => (net < 0 ? "−" : "+") + amountText(Math.abs(net));

export type Money = "coin" | "chips";

export async function chooseMoney(lobby: Locator, money: Money) {
  const choice = button(lobby, money === "coin" ? "Characters' own coin" : "Play chips");
  if ((await choice.getAttribute("aria-pressed")) !== "true") await trigger(choice);
  await expect(choice).toHaveAttribute("aria-pressed", "true");
}

export async function chooseStake(lobby: Locator, stake: number | string) {
  await lobby.getByLabel(/^(Stake|Smallest bet)$/).fill(String(stake));
}

export async function expectStake(lobby: Locator, stake: number) {
  await expect(lobby.getByLabel("Stake", { exact: true })).toHaveValue(String(stake));
}

/** Checks the chips that the world stores for these characters, which is far less work than opening the lobby. */
export async function expectPurses(page: Page, purses: Record<string, number>) {
  const stored = () =>
    page.evaluate((names) => {
      const accounts = [...game.settings.settings.values()]
        .filter(({ namespace }: any) => namespace === "tavern-gambit")
        .flatMap(({ key }: any) => (game.settings.get("tavern-gambit", key) as any)?.stacks ?? []);
      const chipsOf = (name: string) =>
        accounts.find(({ holder }) => holder === game.actors.getName(name)!.uuid)?.chips;
      return Object.fromEntries(names.map((name) => [name, chipsOf(name)]));
    }, Object.keys(purses));
  await expect.poll(stored).toEqual(purses);
}

/** Checks the chips that the GM's lobby shows for players who are online. */
export async function expectPursesInLobby(gm: Page, purses: Record<string, number>) {
  const lobby = await openLobby(gm);
  await chooseMoney(lobby, "chips");
  for (const [name, purse] of Object.entries(purses)) {
    await expect(lobby.locator(".tg-participant", { hasText: name }).locator(".tg-seat-purse")).toHaveText(
      amountText(purse),
    );
  }
  await closeWindow(lobby);
}

export async function expectOwnPurseInLobby(player: Page, purse: number) {
  const lobby = await openLobby(player);
  await expect(lobby.locator(".tg-own-purse")).toHaveText(new RegExp(`^You have (.+ and )?${amountText(purse)}\\.$`));
  await closeWindow(lobby);
}
