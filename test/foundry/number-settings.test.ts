import { expect, it } from "vitest";
import { numberSetting } from "../../src/foundry/settings/number-settings.js";
import { playerStake } from "../../src/foundry/settings/player-stake.js";
import { walletFor } from "../../src/foundry/wallets/balances.js";
import { enterWorld } from "./wallets/sheets.js";

it.each([
  [null, [1000, 100, 1.5]],
  [NaN, [1000, 100, 1.5]],
  [-5, [1000, 100, 1.5]],
  [1e300, [1000, 100, 1.5]],
  [0, [0, 0, 0]],
  [2.5, [2, 2, 2.5]],
])("reads a number setting of %s", (value, expected) => {
  enterWorld("dnd5e", { stored: { playerTables: true, startingChips: value, playerChipStake: value, npcPace: value } });
  expect([walletFor("chips")!.balance("Actor.aria"), playerStake("chips"), numberSetting("npcPace")]).toEqual(expected);
});

it.each([
  ["", 100],
  [" ", 100],
  [null, 100],
  ["5 sp", 50],
  ["lots", 0],
])("reads a highest coin stake of %j as %i copper", (playerCoinStake, copper) => {
  enterWorld("dnd5e", { stored: { playerTables: true, playerCoinStake } });
  expect(playerStake("coin")).toBe(copper);
});
