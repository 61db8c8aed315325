import { expect, it, vi } from "vitest";
import { coinChoice } from "../../../src/foundry/coins/coin-setting.js";
import { canSave, describeChoice } from "../../../src/ui/settings/coin-settings-context.js";
import { flatten } from "../../../tools/audit/words.js";
import { readLanguage } from "../../languages/faults.js";
import { DUCATS, installItemPiles } from "./item-piles.js";
import { enterWorld } from "./sheets.js";

const client = vi.hoisted(() => ({ tables: [] as object[] }));
vi.mock("../../../src/foundry/session.js", () => ({ session: () => ({ client }) }));

it.each([
  ["coin is in play", { money: "coin", match: { outcome: null }, settled: false }, false],
  ["winnings in coin are unpaid", { money: "coin", match: { outcome: {} }, settled: false }, false],
  ["a game for coin is paid out", { money: "coin", match: { outcome: {} }, settled: true }, true],
  ["chips are in play", { money: "chips", match: { outcome: null }, settled: false }, true],
])("whether coin can be switched off while %s", (_name, table, expected) => {
  enterWorld("dnd5e");
  Object.assign(game, { user: { can: () => true } });
  client.tables = [table];
  expect(canSave({ ...coinChoice(), source: "chips" }, undefined)).toBe(expected);
  expect(canSave(coinChoice(), undefined)).toBe(true);
});

it.each([
  ["homebrew", "preset", true, "itemPiles fields [chips]", "until you choose Item Piles' currencies"],
  ["homebrew", "preset", false, "fields [chips]", "until you name the fields"],
  ["homebrew", "itemPiles", false, "fields [chips]", "Item Piles is not active"],
  ["dcc", "preset", true, "[preset] fields chips", "keeps on each sheet"],
  ["dcc", "itemPiles", true, "preset [itemPiles] fields chips", "set up in Item Piles"],
] as const)(
  "what is offered in %s with %s chosen, and Item Piles active: %s",
  (system, source, isActive, offers, hint) => {
    enterWorld(system);
    client.tables = [];
    if (isActive) installItemPiles(DUCATS);
    const shown = describeChoice({ ...coinChoice(), source }, undefined);
    expect(shown.sources.map(({ id, chosen }) => (chosen ? `[${id}]` : id)).join(" ")).toBe(offers);
    expect(shown.hint).toContain(hint);
  },
);

it("gives the rates in the reader's language, where pp may be silver", () => {
  enterWorld("pf2e");
  client.tables = [];
  const spanish = new Map(flatten(readLanguage("lang/es.json")));
  Object.assign(game.i18n, { lang: "es", localize: (key: string) => spanish.get(key) ?? key });
  expect(describeChoice(coinChoice(), undefined).preview?.rates).toContain("1 po = 10 pp");
});
