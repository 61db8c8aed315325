import { expect, type Locator, type Page } from "@playwright/test";
import { closeWindow, lobbyOf, openLobby, trigger, windowsOf } from "./windows.js";

const act = (page: Page, name: string, action: object) =>
  page.evaluate(
    ([name, action]) => {
      const command = { type: "compete", id: name, competition: name, action };
      const note = { kind: "command", id: name, retry: false, command };
      const { user } = game.settings.get("tavern-gambit", "host") as any;
      game.socket.emit("module.tavern-gambit", { to: [user], tab: "test", note }, { recipients: [user] });
    },
    [name, action] as const,
  );

export async function foundLeagueOf(assistant: Page, actor: string) {
  const people = [
    { kind: "actor", id: "actor", actor },
    ...["Meg", "Tom"].map((name) => ({ kind: "stranger", id: name, name })),
  ];
  const terms = { id: "any", money: "chips", name: "Ida", buyIn: 10, upkeep: 5, ranking: "wins" };
  await act(assistant, "league", { do: "found", people, terms });
  await expect(assistant.locator("#chat .tg-bulletin")).toHaveCount(1);
}

/** Founds a league and a tournament, as a GM's other tab would. `assistant` is any GM who is not the host. */
export async function foundCompetitions(assistant: Page) {
  const people = ["Meg", "Tom", "Ida", "Ulf", "Wyn"].map((name) => ({ kind: "stranger", id: name, name }));
  const terms = { id: "any", money: "chips" };
  await act(assistant, "league", {
    do: "found",
    people,
    terms: { ...terms, name: "Meg", buyIn: 10, upkeep: 5, ranking: "wins" },
  });
  const prizes = { bonuses: ["cleanSlate"], ownBonuses: [{ name: "Ida", points: 1 }], prizes: [50, 30, 20] };
  await act(assistant, "cup", {
    do: "begin",
    people,
    terms: { ...terms, name: "Tom", fee: 10, length: 2, value: "copper", ...prizes },
  });
  await expect(assistant.locator("#chat .tg-bulletin")).toHaveCount(2);
}

/** Opens one of the module's menus in Foundry's settings, and leaves the list of settings open. */
export async function openSettingsMenu(gm: Page, menu: "coin" | "check") {
  await trigger(gm.locator("#sidebar-tabs [data-tab=settings]"));
  await trigger(gm.locator("#settings button").first());
  await trigger(gm.locator(`button[data-key*="${menu}"]`));
  return gm.locator(`#tavern-gambit-${menu}-settings`);
}

/** Opens each window but a table's in turn, with its folds open, and closes it again. */
export async function visitOtherWindows(gm: Page, inspect: (window: Locator) => Promise<void>) {
  const visit = async (open: () => Promise<unknown>, id: RegExp) => {
    await open();
    const window = windowsOf(gm).and(gm.locator(`[id*="${id.source}"]`));
    await expect(window.locator(".tg").first()).toBeVisible();
    await window.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    await inspect(window);
    await closeWindow(window);
  };
  const fromLobby = (action: string) => async () => {
    await openLobby(gm);
    await lobbyOf(gm).locator(`[data-action="${action}"]`).first().click();
  };
  await visit(fromLobby("rules"), /rules/);
  await visit(fromLobby("ledger"), /ledger/);
  await visit(() => openLobby(gm), /lobby/);
  await visit(fromLobby("competitions"), /hall/);
  for (const id of [/league/, /cup/])
    await visit(() => gm.locator(`#chat [data-competition="${id.source}"]`).click(), id);
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.locator("#settings button").first().click();
  for (const menu of [/coin/, /check/])
    await visit(() => gm.locator(`button[data-key*="${menu.source}"]`).click(), menu);
  await gm.locator("#sidebar-tabs [data-tab=chat]").click();
}
