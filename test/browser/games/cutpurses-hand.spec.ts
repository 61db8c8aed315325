import type { Locator } from "@playwright/test";
import {
  ARIA,
  BORIN,
  cardsOf,
  expectStandings,
  openTable,
  setSetting,
  watchTable,
} from "../support/controls/tables.js";
import { button, expectMyTurn, logLines } from "../support/controls/windows.js";
import { expect, scriptDice, test, type Page, type World } from "../support/fixtures.js";
import { stopClock } from "../support/world/clock.js";

const GAME = "cutpurses-hand";
const NPC = "Nan Thistle";
const [BRIGHT_GOLD, BRIGHT_FAKE, WORN_GOLD, WORN_CURSED, DARK_GOLD, DARK_CURSED] = [1, 5, 6, 12, 14, 20];
const COUNT = 3000;
/** Playwright's clock draws a frame every 16 ms. */
const FRAME = 16;
const FALLBACK_TIME = 15_000;

const times = (count: number, face: number) => new Array<number>(count).fill(face);
const coinOf = (table: Locator, coin: number) => table.locator(`.tg-cutpurse-cloth [data-coin="${coin}"]`);
const cueOf = (table: Locator) => table.locator(".tg-cutpurse-cue");
const heldCoins = (table: Locator) => table.locator(".tg-cutpurse-spot.is-taken");

async function scriptHandful(host: Page, faces: number[], d4?: number) {
  const d20s = faces.map((face): [number, number] => [face, 20]);
  await scriptDice(host, d4 ? [...d20s, [d4, 4]] : d20s);
}

/** Every nature that is named as a value, and every trace of a handful's dice, however deeply quoted. */
function secretsIn(texts: string[]) {
  const traces = /(?<=")(?:gold|fake|cursed)(?="[,\]}])|12d20|"faces":20|\[(?:\d\d?,){11}\d\d?\]/g;
  return [...new Set(texts.flatMap((text) => text.replaceAll("\\", "").match(traces) ?? []))].sort();
}

const storageOf = (page: Page) => page.evaluate(() => Object.values<string>(localStorage));

async function secretsKnownTo(world: World, page: Page) {
  return secretsIn([...(await world.received(page)), ...(await storageOf(page)), await page.content()]);
}

/** Joins with a clock that the test can stop. */
function join(world: World, name: string, hasTouch = false) {
  return world.join(name, { hasTouch, prepare: (context) => context.clock.install() });
}

/** The host's clock stands still, so that a slow machine cannot run a snatch into its fallback. */
async function hostWithStoppedClock(gm: Page) {
  await setSetting(gm, "npcPace", 0);
  await stopClock(gm);
}

/** A hidden tab's own timers stall, which leaves it its worker's. Those that would end a snatch are held back too. */
async function hide(gm: Page) {
  await gm.evaluate((longest) => {
    Object.defineProperty(document, "hidden", { value: true });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (timer: any) {
      if (timer.milliseconds < longest) post.call(this, timer);
    };
  }, FALLBACK_TIME);
}

async function reachTimed(table: Locator) {
  await button(table, /^Snatch in one second/).click();
  await expect(cueOf(table)).toHaveText("3");
}

/** Runs a stopped clock to the very millisecond at which "Go!" shows. */
async function runToGo(table: Locator, left = COUNT) {
  const { clock } = table.page();
  await clock.runFor(left);
  for (let step = 0; step < FRAME && (await cueOf(table).textContent()) !== "Go!"; step++) await clock.runFor(1);
  await expect(cueOf(table)).toHaveText("Go!");
}

async function centreOf(coin: Locator) {
  const { x, y, width, height } = (await coin.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2, radius: width / 2 };
}

/** One jump of the mouse clean over a coin: neither of its ends touches any. */
async function sweepOver(coin: Locator) {
  const { mouse } = coin.page();
  const { x, y, radius } = await centreOf(coin);
  await mouse.move(x - 1.15 * radius, y);
  await mouse.down();
  await mouse.move(x + 1.15 * radius, y);
  await mouse.up();
}

const layoutOf = (table: Locator) =>
  table.locator(".tg-cutpurse-spot").evaluateAll((spots) => spots.map((spot) => spot.getAttribute("style")));

test("Cutpurse's Hand is played out by sweep and keyboard, with lag and a hidden GM, and leaks no coin", async ({
  world,
}) => {
  const [gm, alice, bram] = await Promise.all([join(world, "Gamemaster"), join(world, "Alice"), world.join("Bram")]);
  await hostWithStoppedClock(gm);
  await hide(gm);
  await scriptHandful(gm, [...times(4, BRIGHT_GOLD), ...times(4, WORN_CURSED), ...times(4, DARK_CURSED)]);
  await scriptHandful(gm, [BRIGHT_FAKE, ...times(3, BRIGHT_GOLD), ...times(8, DARK_CURSED)], 1);
  await scriptHandful(gm, [...times(4, WORN_GOLD), WORN_CURSED, ...times(7, DARK_GOLD)], 2);
  const id = await openTable(gm, { game: GAME, seats: [alice, NPC, bram], options: { rounds: 1 } });
  const [hers, his] = await Promise.all([watchTable(alice, id), watchTable(bram, id)]);

  await test.step("the coins show alike to all, and their natures to nobody", async () => {
    await world.setDelay(alice, 300);
    await stopClock(alice);
    await reachTimed(hers);
    await expect(his.locator(".tg-cutpurse-spot")).toHaveCount(12);
    expect(await layoutOf(his)).toEqual(await layoutOf(hers));
    for (const player of [alice, bram]) expect(await secretsKnownTo(world, player)).toEqual([]);
    expect(secretsIn(await storageOf(gm))).toEqual(["cursed", "gold"]);
  });

  await test.step("the snatcher gets one second, no less and no more, through a redraw", async () => {
    await alice.clock.runFor(COUNT - 1);
    await expect(cueOf(hers)).toHaveText("1");
    await sweepOver(coinOf(hers, 8));
    await runToGo(hers, 1);
    await sweepOver(coinOf(hers, 2));
    await sweepOver(coinOf(hers, 0));
    await watchTable(alice, id);
    await alice.clock.runFor(999);
    await coinOf(hers, 1).hover();
    await coinOf(hers, 3).click();
    await expect(heldCoins(hers)).toHaveCount(3);
    await expect(cueOf(hers)).toHaveText("Go!");
    await alice.clock.runFor(1);
    await expect(logLines(his, `${ARIA} snatches 3 gold, for a stash of 3.`)).toBeVisible();
    await alice.clock.resume();
  });

  await test.step("the NPC plays on, and the cursed coins that were left stay unknown", async () => {
    await expect(logLines(hers, `${NPC} snatches 2 gold and 1 fake`)).toBeVisible();
    await expectMyTurn(his);
    for (const player of [alice, bram]) expect(secretsIn(await world.received(player))).toEqual(["fake", "gold"]);
  });

  await test.step("the untimed way works by keyboard", async () => {
    await button(his, /^Pick with no clock/).press("Enter");
    const coins = his.locator("button.tg-cutpurse-spot");
    await expect(coins.first()).toBeFocused();
    let picked = 0;
    for (const coin of await coins.evaluateAll((all) => all.map((spot) => Number(spot.dataset.coin)))) {
      if (picked === 4) break;
      await expect(coinOf(his, coin)).toBeFocused();
      if (coin >= 1 && coin <= 4) {
        await bram.keyboard.press("Space");
        await expect(heldCoins(his)).toHaveCount(++picked);
      }
      await bram.keyboard.press("Tab");
    }
    await expect(coinOf(his, 0)).toBeDisabled();
    await expect(button(his, "Take 4 of 4")).toBeFocused();
    await bram.keyboard.press("Enter");
  });

  await expect(hers.locator(".tg-cutpurse-verdict")).toHaveText(`Cursed! ${BORIN} drops from 3 to 1`);
  await expect(coinOf(hers, 4).getByRole("img")).toHaveAccessibleName("Worn coin: Cursed");
  await expect(hers.locator(".tg-cutpurse-cloth [data-nature]")).toHaveCount(4);
  expect(secretsIn(await world.received(alice))).toContain("cursed");
  await expectStandings(cardsOf(alice, "result"), [
    [ARIA, "stash of 3", 20],
    [NPC, "stash of 2", -10],
    [BORIN, "stash of 1", -10],
  ]);
});

test("Cutpurse's Hand takes a touch, gives no second try, and goes on without a player who vanishes", async ({
  world,
}) => {
  const [gm, alice] = await Promise.all([join(world, "Gamemaster"), join(world, "Alice", true)]);
  await hostWithStoppedClock(gm);
  await hide(gm);
  for (const d4 of [undefined, 1, 1, undefined, undefined]) await scriptHandful(gm, times(12, BRIGHT_GOLD), d4);
  const id = await openTable(gm, { game: GAME, seats: [alice, NPC] });
  const table = await watchTable(alice, id);
  const tookNothing = logLines(table, `${ARIA} takes nothing.`);

  await test.step("a finger sweeps without scrolling the table", async () => {
    await stopClock(alice);
    await reachTimed(table);
    await runToGo(table);
    const { x, y, radius } = await centreOf(coinOf(table, 5));
    const screen = await alice.context().newCDPSession(alice);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: y - 1.15 * radius }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + 1.15 * radius }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(heldCoins(table)).toHaveCount(1);
    await expect(coinOf(table, 5)).toHaveClass(/is-taken/);
    await expect(table.locator(".tg-cutpurse-cloth")).toHaveCSS("touch-action", "none");
    await alice.clock.runFor(1000);
    await expect(logLines(table, `${ARIA} snatches 1 gold`)).toBeVisible();
  });

  await test.step("after a reload the window offers only to take nothing", async () => {
    await reachTimed(table);
    await world.reload(alice);
    await expect(table.locator(".tg-play-area button")).toHaveText(["Take nothing"]);
    await expect(cueOf(table)).toHaveCount(0);
    await button(table, "Take nothing").click();
    await expect(tookNothing).toHaveCount(1);
  });

  await test.step("the host takes nothing for a player who drops with a coin in hand", async () => {
    await reachTimed(table);
    await runToGo(table);
    await coinOf(table, 0).click();
    await expect(heldCoins(table)).toHaveCount(1);
    await world.disconnect(alice);
    await alice.clock.runFor(1000);
    await gm.clock.runFor(FALLBACK_TIME);
    await expect(cardsOf(gm, "result")).toBeAttached();
    await world.reconnect(alice);
    // The coin in hand was gold, and would have made it 2.
    await expect(table.locator(".tg-cutpurse-now").first()).toHaveText("1");
  });
});
