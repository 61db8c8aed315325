import { describe, expect, it, onTestFinished, vi } from "vitest";
import { coinChoice } from "../../../src/foundry/coins/coin-setting.js";
import { keepPreset } from "../../../src/foundry/coins/keep-preset.js";
import { sheetCoinage, sheetCurrency } from "../../../src/foundry/coins/sheet-currency.js";
import { BUILT_IN_PRESETS } from "../../../src/foundry/systems/built-in.js";
import { parsePreset } from "../../../src/foundry/systems/preset.js";
import { callRegisterSystems } from "../../../src/foundry/systems/registry.js";
import { parseAmount } from "../../../src/money/amount.js";
import { isSameWorth } from "../../../src/money/coinage.js";
import { formatAmount } from "../../../src/money/currency.js";
import { inEnglish } from "../../support/language.js";
import { DUCATS, installItemPiles } from "./item-piles.js";
import { enterWorld, freshWallet, ItemSheet, net } from "./sheets.js";

const choosing = (source: string, fields: object[] = []) => ({ format: 1, source, fields, keepsDecimals: false });
const worths = () => sheetCurrency()?.coins.map(({ label, worth }) => `${label} ${worth}`);

it.each([
  ["a5e", "2 gold 5 sp", 250, "2 gp 5 sp"],
  ["crucible", "12.5", 1250, "12 GP 5 SP"],
  ["daggerheart", "12", 120, "1 bag 2 handfuls"],
  ["daggerheart", "1 chest 1 coin", 1001, "10 bags 1 coin"],
  ["dcc", "1 ep", 1000, "10 gp"],
  ["dragonbane", "2 gc 1 silver", 210, "2 gold 1 silver"],
  ["forbidden-lands", "3 sp 1 copper", 31, "3 silver 1 copper"],
  ["sfrpg", "1 cr", 1, "1 credit"],
  ["wfrp4e", "1 crown 2 shillings 6d", 270, "1 GC 2 SS 6 BP"],
])("%s reads %j", (system, typed, amount, written) => {
  enterWorld(system);
  expect(parseAmount(typed, sheetCurrency()!)).toBe(amount);
  expect(formatAmount(amount, sheetCurrency()!, "en")).toBe(written);
  expect(parseAmount(written, sheetCurrency()!)).toBe(amount);
});

it("follows a daggerheart world that renames its gold and has no coins", () => {
  enterWorld("daggerheart");
  const currency = {
    title: "Gold",
    coins: { enabled: false, label: "Coins" },
    bags: { enabled: true, label: "Sacks" },
  };
  Object.assign(game.system, { settings: { homebrew: { currency } } });
  expect(worths()).toEqual(["chests 100", "Sacks 10", "handfuls 1"]);
});

it("in wfrp4e, leaves other money alone and names a new stack as the system does", async () => {
  enterWorld("wfrp4e");
  const guilder = { _id: "g", type: "money", system: { coinValue: { value: 200 }, quantity: { value: 3 } } };
  const sheet = new ItemSheet({ items: [guilder] });
  await freshWallet().settle(net(12));
  expect(freshWallet().balance(sheet.uuid)).toBe(12);
  expect(sheet.server.items).toMatchObject([guilder, { name: "Silver Shilling", type: "money" }]);
});

describe("Item Piles' currencies", () => {
  it("are used only once the GM has chosen them, and while it is active", () => {
    enterWorld("homebrew");
    installItemPiles(DUCATS);
    expect(worths()).toBeUndefined();
    enterWorld("homebrew", { choice: choosing("itemPiles") });
    expect(worths()).toBeUndefined();
    installItemPiles(DUCATS);
    expect(worths()).toEqual(["D 100", "S 10", "H 1"]);
  });

  it("are not used while one's item is missing", () => {
    enterWorld("homebrew", { choice: choosing("itemPiles") });
    installItemPiles([DUCATS[0], { ...DUCATS[1], data: { uuid: "Compendium.gone" } }]);
    expect(worths()).toBeUndefined();
  });
});

describe("when a system gains a preset", () => {
  const PRESET = ["pp 10000", "ep 1000", "gp 100", "sp 10", "cp 1"];
  const ledger = { format: 2 };
  const field = { path: "system.currency.gp", label: "gp", worth: 1, spoken: true };

  it.each([
    ["a new world gets it", {}, {}, PRESET],
    ["a world that played for chips keeps them", {}, { ledger }, undefined],
    ["so does one whose GM saved the settings unchanged", choosing("preset"), { ledger }, undefined],
    ["so does one whose GM chose chips", choosing("chips"), {}, undefined],
    ["named fields stay", choosing("fields", [field]), { ledger, coinages: { format: 1 } }, ["gp 1"]],
    ["the GM can choose it", { ...choosing("preset"), hadPreset: true }, { ledger }, PRESET],
  ])("%s", async (_, choice, stored, coins) => {
    enterWorld("dcc", { choice, stored });
    expect(worths()).toEqual(coins);
    await keepPreset();
    expect(worths()).toEqual(coins);
  });

  it("a new world keeps it after a first game for chips", async () => {
    enterWorld("dcc");
    await keepPreset();
    await game.settings.set("tavern-gambit", "ledger", ledger);
    expect(worths()).toEqual(PRESET);
  });

  it("a system that always had one loses nothing, and stores nothing", async () => {
    enterWorld("pf1", { stored: { ledger } });
    await keepPreset();
    expect([coinChoice().source, game.settings.get("tavern-gambit", "coin")]).toEqual(["preset", {}]);
  });

  it("crucible's total, once named by the GM, keeps its worth under the preset", () => {
    enterWorld("crucible");
    const before = sheetCoinage(choosing("fields", [{ ...field, path: "system.currency", label: "bits" }]) as any);
    expect(isSameWorth(before!, sheetCoinage()!)).toBe(true);
  });
});

describe("a preset", () => {
  const coin = { path: "system.marks", label: "marks", worth: 1 };
  const checks = { sleight: "2d6", perception: "2d6", insight: "2d6", deception: "2d6" };

  function registering(...presets: unknown[]) {
    enterWorld("homebrew");
    const answers: any[] = [];
    const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
    onTestFinished(() => logged.mockRestore());
    vi.stubGlobal("Roll", { validate: () => true });
    vi.stubGlobal("Hooks", { callAll: (_: string, { register }: any) => answers.push(...presets.map(register)) });
    return { found: callRegisterSystems(), answers, logged };
  }

  it("that is built in passes the checks that another module's must", () => {
    registering();
    expect(BUILT_IN_PRESETS.map(parsePreset)).toEqual(BUILT_IN_PRESETS);
  });

  it("from another module counts in its own system, with coins and checks apart", () => {
    const other = { system: "other", coins: [{ ...coin, label: "bits" }] };
    const { found, answers } = registering(
      { system: "homebrew", coins: [coin] },
      { system: "homebrew", checks },
      other,
    );
    expect([found, answers]).toEqual([{ coins: [coin], checks }, [undefined, undefined, undefined]]);
  });

  it.each([
    [null, "“preset”"],
    [{ coins: [coin] }, "“system”"],
    [{ system: "homebrew", coin: [coin] }, "“coin”"],
    [{ system: "homebrew", coins: [{ ...coin, worth: "1" }] }, "“coins.0.worth”"],
    [{ system: "homebrew", coins: [{ ...coin, worth: 2 }] }, "“coins”: One coin must be worth 1"],
    [
      { system: "homebrew", coins: [coin, { ...coin, label: "bits" }] },
      "“coins.1”: Another coin already uses system.marks",
    ],
    [{ system: "homebrew", coins: [{ ...coin, path: "ownership.default" }] }, "“coins.0”"],
    [{ system: "homebrew", checks: { sleight: "2d6" } }, "“checks.perception”"],
    [{ system: "homebrew", coins: [coin], checks: { ...checks, insight: "2d6 +" } }, "“checks.insight”"],
  ])("is refused whole, with the cause: %#", (preset, cause) => {
    const { found, answers, logged } = registering(preset);
    expect(inEnglish(answers[0].refused)).toContain(cause);
    expect(logged).toHaveBeenCalledWith(expect.stringContaining(cause));
    expect(found).toEqual({});
  });
});
