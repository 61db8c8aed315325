import { expectNoViolations } from "../support/checks/axe.js";
import { expectFit } from "../support/checks/fit.js";
import { closeWindow, lobbyOf, openLobby, trigger } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { asNewcomer } from "../support/world/preferences.js";
import { checkWhileBroken, holdLongTimers, idsWith, selfCheck, worldOf } from "./support.js";

/** Adds `swap` and `hook` to the page. Each breaks something, and returns a function that mends it. */
function addTools() {
  Object.assign(window, {
    swap(owner: any, name: string, make: (real: any) => unknown) {
      const real = owner[name];
      owner[name] = make(real);
      return () => (owner[name] = real);
    },
    hook(name: any, listener: any) {
      Hooks.on(name, listener);
      return () => Hooks.off(name, listener);
    },
  });
}
declare const swap: (owner: any, name: string, make: (real: any) => unknown) => unknown;
declare const hook: (name: string, listener: (...args: any[]) => unknown) => unknown;

/** By the one line that must fail: part of what it must say, and the fault. */
const FAULTS: [line: string, detail: string, breakIt: () => unknown][] = [
  [
    "templates",
    "ledger/ledger",
    () =>
      swap(foundry.applications.handlebars, "getTemplate", (real) => async (path: string) => {
        if (path.endsWith("ledger.hbs")) throw new Error("Not found");
        return real(path);
      }),
  ],
  ["templates", "helpers: or", () => swap(Handlebars.helpers, "or", () => () => true)],
  [
    "setting",
    "no game can be played",
    () =>
      swap(game.settings, "set", (real) => (scope: string, key: string, value: object) => {
        const merged = { ...(game.settings as any).get(scope, key), ...value };
        return real(scope, key, merged);
      }),
  ],
  [
    "sender",
    "moves will be ignored",
    () => {
      const unstamped = new Map();
      const mends: any[] = [
        swap(game.socket, "on", (real) => (event: string, listener: any) => {
          unstamped.set(listener, (payload: any, user: string) =>
            listener(payload, user === game.userId ? user : null),
          );
          return real(event, unstamped.get(listener));
        }),
        swap(game.socket, "off", (real) => (event: string, listener: any) => real(event, unstamped.get(listener))),
      ];
      return () => mends.forEach((mend) => mend());
    },
  ],
  [
    "privacy",
    "hidden dice",
    () => swap(game.socket, "emit", (real) => (event: string, payload: unknown) => real(event, payload, {})),
  ],
  [
    "roll",
    "not the roll that was sent",
    () => swap(ChatMessage, "create", (real) => (data: object) => real({ ...data, rolls: [] })),
  ],
  [
    "card",
    "removed or changed",
    () =>
      swap(ChatMessage, "create", (real) => (data: any) => {
        return real({ ...data, content: data.content.replaceAll(/data-table="\w+"/g, "") });
      }),
  ],
  [
    "window",
    "cut off",
    () => {
      const textContent = ".tg-board button { translate: 0 900px !important }";
      const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent }));
      return () => style.remove();
    },
  ],
  ["actors", "cancelled it", () => hook("preCreateActor", () => false)],
  ["pay", "Play for chips", () => hook("preUpdateActor", () => false)],
  [
    "change",
    "exact coins",
    () =>
      hook("preUpdateActor", (_, changes) => void (changes.system?.currency?.cp && delete changes.system.currency.cp)),
  ],
  [
    "refund",
    "may not come back",
    () => {
      const payouts = new Set();
      // Lets each purse be filled once.
      return hook("preUpdateActor", ({ id }, { system }) => {
        if (!(system?.currency?.gp > 0)) return true;
        return !payouts.has(id) && Boolean(payouts.add(id));
      });
    },
  ],
  [
    "insight",
    "no number at @skills.nose.total",
    async () => {
      await game.settings.set("tavern-gambit", "checks", { format: 1, insight: "1d20 + @skills.nose.total" });
      return () => game.settings.set("tavern-gambit", "checks", {});
    },
  ],
  ["item", "move it by hand", () => hook("preDeleteItem", () => false)],
  [
    "diceSoNice",
    "Details: … has no canvas",
    () => swap(game, "dice3d", () => ({ showForRoll: () => Promise.reject(new Error("Alice has no canvas")) })),
  ],
];

test("each line passes, and fails alone when what it relies on is broken", async ({ world }) => {
  const gm = await world.join("Gamemaster");
  const alice = await world.join("Alice");
  await holdLongTimers(gm);
  await gm.evaluate(addTools);

  await test.step("a player may not run it, and their tab answers though it has yet to load the tables", async () => {
    const result = await checkWhileBroken(gm, () => swap(game, "dice3d", () => ({ showForRoll: async () => true })));
    expect(result.checks.filter(({ status }) => status !== "pass")).toEqual([]);
    expect(result.checks).toHaveLength(20);
    expect(await selfCheck(alice)).toEqual({ refused: { key: "TAVERN.Refused.GMOnly" } });
  });

  for (const [line, detail, breakIt] of FAULTS) {
    await test.step(`${line}: ${detail}`, async () => {
      const result = await checkWhileBroken(gm, breakIt);
      expect(idsWith("fail", result)).toEqual([line]);
      expect(result.checks.find(({ id }) => id === line)!.detail).toContain(detail);
    });
  }

  const clean = await worldOf(gm);

  await test.step("a silent browser and dice that never land are given less than 20 seconds", async () => {
    await alice.evaluate(() => void game.socket.off("module.tavern-gambit"));
    const { result, longestMs } = await gm.evaluate(async () => {
      const held: { action: () => void; ms: number }[] = (window as any).heldTimers;
      held.length = 0;
      const thrown = new Promise((resolve) =>
        swap(game, "dice3d", () => ({ showForRoll: () => new Promise(resolve) })),
      );
      const running = game.modules.get("tavern-gambit").api.selfCheck();
      await thrown;
      // A write's own timer is longer than the check's, so the lines at work go on after the run has ended.
      const deadlines = held.filter(({ ms }) => ms < 15_000);
      for (const { action } of deadlines.toSorted((a, b) => a.ms - b.ms)) action();
      const result: any = await running;
      return { result, longestMs: Math.max(...deadlines.map(({ ms }) => ms)) };
    });
    expect(idsWith("fail", result)).toEqual(expect.arrayContaining(["socket", "diceSoNice"]));
    expect(longestMs).toBeLessThanOrEqual(14_000);
    await expect.poll(() => worldOf(gm)).toEqual(clean);
  });

  await test.step("what could not be deleted goes at the next reload", async () => {
    await world.leave(alice);
    await gm.evaluate(() => {
      swap(game, "dice3d", () => undefined);
      for (const name of ["preDeleteActor", "preDeleteChatMessage"]) hook(name, () => false);
    });
    await gm.waitForFunction(() => !game.users.getName("Alice")!.active);
    const result = await selfCheck(gm);
    expect(idsWith("fail", result)).toEqual(["cleanUp"]);
    expect(idsWith("skipped", result)).toEqual(["socket", "sender", "privacy", "diceSoNice"]);
    await world.reload(gm);
    await expect.poll(() => worldOf(gm)).toEqual(clean);
  });

  await test.step("scripts: one is missing from the server", async () => {
    world.expectError(/Failed to load resource.*scripts\/host-/);
    await gm.route(/scripts\/host-/, (route) => route.fulfill({ status: 404 }));
    await holdLongTimers(gm);
    expect(idsWith("fail", await selfCheck(gm))).toEqual(["scripts"]);
  });
});

test.describe("pf2e on Foundry 13, over plain http", () => {
  test.use({ worldOptions: { system: "pf2e", generation: 13, plainHttp: true } });

  test("the lobby offers it once, and its window copies a report without names", async ({ world }) => {
    const gm = await world.join("Gamemaster");
    await gm.setViewportSize({ width: 1366, height: 650 });
    await asNewcomer(gm);
    await holdLongTimers(gm);
    await openLobby(gm);
    const offer = lobbyOf(gm).locator(".tg-self-check-offer");
    await expectFit(lobbyOf(gm), { scrolling: ".tg-setup-form" });
    await offer.getByRole("button", { name: "Check this world" }).click();
    const window = gm.locator("#tavern-gambit-self-check");
    await expect(window.locator("h2")).toHaveText("Everything that could be tried works.");
    await expect(window.locator(".is-pass")).toHaveCount(16);
    await closeWindow(window);
    await closeWindow(lobbyOf(gm));
    await openLobby(gm);
    await expect(offer).toHaveCount(0);
    await closeWindow(lobbyOf(gm));

    await gm.evaluate(() => {
      Object.assign(game, {
        dice3d: { showForRoll: () => Promise.reject(new Error(`Borin Ironfoot at ${location}`)) },
      });
    });
    await trigger(gm.locator("#sidebar-tabs [data-tab=settings]"));
    await trigger(gm.locator("#settings button").first());
    await gm.getByRole("button", { name: "Check this world" }).click();
    await expect(window.locator("h2")).toHaveText("1 problem was found.");
    await expect(window.locator("li").first()).toContainText("Update Dice So Nice");
    await expectFit(window, { scrolling: ".tg-self-check-results" });
    await gm.evaluate(async () => {
      for (const [id, other] of foundry.applications.instances) if (id.includes("settings")) await other.close();
    });
    await expectNoViolations(gm, "#tavern-gambit-self-check");

    await window.getByRole("button", { name: "Copy report" }).click();
    await expect(window).toContainText("Copied.");
    const field = await gm.evaluateHandle(() => document.body.appendChild(document.createElement("textarea")));
    await field.focus();
    await gm.keyboard.press("ControlOrMeta+V");
    const report = await field.inputValue();
    expect(report).toMatch(/Foundry VTT 13.*\npf2e 7.*\ntavern-gambit \d/);
    expect(report).toContain("[pass] pay\n");
    expect(report).toContain("[fail] diceSoNice\n");
    expect(report).not.toMatch(/Borin|Gamemaster|tavern\.test|Sandbox/);
  });
});
