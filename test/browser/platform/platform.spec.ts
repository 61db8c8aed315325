// One test for each thing the module assumes about Foundry. On the sandbox they show that the stand-in agrees with
// the assumption; only a run with FOUNDRY_URL shows that Foundry does.
import { test as base, expect, sandboxOnly, scriptDice, seedDice, World, type Page } from "../support/fixtures.js";
import {
  defineProbeWindow,
  emit,
  flush,
  getSetting,
  heard,
  joinWithProbe,
  noted,
  setSetting,
  userId,
} from "../support/world/probe.js";

declare const ProbeWindow: any;

type Party = { world: World; gm: Page; alice: Page; bram: Page };

// Joining takes most of the time, so tests that leave the party as they found it share one, in one worker.
base.describe.configure({ mode: "default" });
let sharedParty: Party;

base.beforeAll(async ({ browser }) => {
  const world = await World.open(browser);
  const [gm, alice, bram] = await Promise.all(
    ["Gamemaster", "Alice", "Bram"].map((name) => joinWithProbe(world, name)),
  );
  await defineProbeWindow(gm);
  sharedParty = { world, gm, alice, bram };
});
base.afterAll(() => sharedParty.world.close());

const test = base.extend<{ party: Party }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn which fixtures are needed.
  party: async ({}, use) => {
    const { world, gm, alice, bram } = sharedParty;
    await flush(gm, alice, bram);
    for (const page of [gm, alice, bram]) {
      await page.evaluate(() => {
        for (const list of [probe.heard, probe.changes, probe.connections]) list.length = 0;
      });
    }
    await use(sharedParty);
    await gm.evaluate(async () => void (await foundry.applications.instances.get("probe-window")?.close()));
    world.checkErrors();
  },
});

const unique = () => `value-${Math.random()}`;
const activeGM = (page: Page) => page.evaluate(() => game.users.activeGM?.name ?? null);
const post = (page: Page, data: object) => page.evaluate(async (data) => (await ChatMessage.create(data)).id, data);
const card = (page: Page, id: string) => page.locator(`#chat .chat-log [data-message-id="${id}"]`);
const openWindow = (page: Page) => page.evaluateHandle(() => new ProbeWindow().render({ force: true }));

test.describe("start-up", () => {
  test("hooks run in order, and texts are there at i18nInit", async ({ party: { gm } }) => {
    expect(await noted(gm, "startUp")).toEqual(["init", "i18nInit", "setup", "ready"]);
    expect(await noted(gm, "textAtI18nInit")).toBe("Calm");
  });

  test("a world setting cannot be set before ready", async ({ party: { gm } }) => {
    expect(await noted(gm, "earlySet")).toBe("refused");
  });

  test("a module can hang its API on its entry in game.modules", async ({ party: { gm } }) => {
    await gm.evaluate(() => void (game.modules.get("tavern-gambit").api = { answer: 42 }));
    expect(await gm.evaluate(() => game.modules.get("tavern-gambit").api)).toEqual({ answer: 42 });
  });
});

test.describe("sockets", () => {
  test("a broadcast reaches everyone but its sender", async ({ party: { gm, alice, bram } }) => {
    await emit(alice, "hello");
    await flush(alice, gm, bram);
    await flush(gm, alice);
    expect([await heard(gm), await heard(bram), await heard(alice)].map(({ length }) => length)).toEqual([1, 1, 0]);
  });

  test("one payload is relayed, and the server names the sender", async ({ party: { gm, alice, bram } }) => {
    await emit(alice, "hello", { userId: await userId(bram) });
    await expect.poll(() => heard(gm)).toEqual([["hello", await userId(alice)]]);
  });

  test("a payload goes through JSON", async ({ party: { gm, alice } }) => {
    await alice.evaluate(() => {
      game.socket.emit("module.tavern-gambit", { gone: undefined, map: new Map([[1, 2]]), nan: NaN });
    });
    await flush(alice, gm);
    expect((await heard(gm))[0][0]).toStrictEqual({ map: {}, nan: null });
  });

  test("a message with recipients never reaches a bystander's browser", async ({ party }) => {
    const { world, gm, alice, bram } = party;
    const secret = unique();
    await emit(gm, secret, { recipients: [await userId(alice)] });
    await flush(gm, alice, bram);
    expect((await world.received(alice)).join()).toContain(secret);
    expect((await world.received(bram)).join()).not.toContain(secret);
  });

  test("an offline tab misses messages, and sends its own on reconnecting", async ({
    party: { world, gm, alice, bram },
  }) => {
    await world.disconnect(alice);
    await emit(alice, "late");
    await emit(gm, "missed");
    await flush(gm, bram);
    expect(await heard(gm)).toEqual([]);
    await world.reconnect(alice);
    await flush(alice, gm);
    await flush(gm, alice);
    expect(await heard(gm)).toEqual([["late", await userId(alice)]]);
    expect(await heard(alice)).toEqual([]);
  });

  test("the socket announces disconnect and connect", async ({ party: { world, alice } }) => {
    const events = await alice.evaluateHandle(() => {
      const seen: unknown[] = [];
      for (const name of ["disconnect", "connect"])
        game.socket.once(name, () => seen.push([name, game.socket.connected]));
      return seen;
    });
    await world.disconnect(alice);
    await world.reconnect(alice);
    expect(await events.jsonValue()).toEqual([
      ["disconnect", false],
      ["connect", true],
    ]);
  });
});

test.describe("settings", () => {
  test("a world setting reaches every browser, with onChange naming the writer", async ({ party: { gm, alice } }) => {
    const value = { text: unique() };
    await setSetting(gm, "world", value);
    expect(await noted(gm, "changes")).toEqual([[value, await userId(gm)]]);
    await expect.poll(() => noted(alice, "changes")).toEqual([[value, await userId(gm)]]);
    expect(await getSetting(alice, "world")).toEqual(value);
  });

  test("a set replaces the whole value, and dotted keys survive", async ({ party: { gm } }) => {
    await setSetting(gm, "world", { old: 1 });
    await setSetting(gm, "world", { "Actor.abc": 2 });
    expect(await getSetting(gm, "world")).toEqual({ "Actor.abc": 2 });
  });

  test("an equal value does not call onChange", async ({ party: { gm } }) => {
    const value = { text: unique() };
    await setSetting(gm, "world", value);
    await setSetting(gm, "world", value);
    expect(await noted(gm, "changes")).toHaveLength(1);
  });

  test("a player cannot write a world setting", async ({ party: { alice } }) => {
    await expect(setSetting(alice, "world", { text: unique() })).rejects.toThrow(/permission/);
  });

  test("a user setting is each user's own, but is sent to everyone", async ({ party: { world, alice, bram } }) => {
    const text = unique();
    await setSetting(alice, "user", { text });
    await flush(alice, bram);
    expect(await getSetting(alice, "user")).toEqual({ text });
    expect(await getSetting(bram, "user")).toEqual({});
    expect((await world.received(bram)).join()).toContain(text);
  });

  test("a client setting stays in its browser, and outlives a reload", async ({ party: { world, alice, bram } }) => {
    const text = unique();
    await setSetting(alice, "client", { text });
    await world.reload(alice);
    await flush(alice, bram);
    expect(await getSetting(alice, "client")).toEqual({ text });
    expect((await world.received(bram)).join()).not.toContain(text);
  });
});

test.describe("GM election", () => {
  test("the active GM is the senior one online, or nobody", async ({ party: { world, gm, alice } }) => {
    const assistant = await joinWithProbe(world, "Assistant");
    expect(await assistant.evaluate(() => game.user.isGM)).toBe(true);
    expect(await activeGM(assistant)).toBe("Gamemaster");
    await world.disconnect(gm);
    await expect.poll(() => activeGM(alice)).toBe("Assistant");
    await assistant.close();
    await expect.poll(() => activeGM(alice)).toBe(null);
    await world.reconnect(gm);
    await expect.poll(() => activeGM(alice)).toBe("Gamemaster");
  });

  test("userConnected tells of other users only", async ({ party: { world, gm } }) => {
    const cora = await joinWithProbe(world, "Cora");
    await expect.poll(() => noted(gm, "connections")).toEqual([["Cora", true]]);
    await flush(gm, cora);
    expect(await noted(cora, "connections")).toEqual([]);
    await cora.close();
    await expect
      .poll(() => noted(gm, "connections"))
      .toEqual([
        ["Cora", true],
        ["Cora", false],
      ]);
  });

  test("both tabs of a GM are the active GM, hear messages and share client settings", async ({ party }) => {
    const { world, gm, alice } = party;
    const second = await world.secondTab(gm);
    const value = { text: unique() };
    await setSetting(gm, "client", value);
    await emit(alice, "hello", { recipients: [await userId(gm)] });
    for (const tab of [gm, second]) {
      await expect.poll(() => heard(tab)).toHaveLength(1);
      await expect.poll(() => getSetting(tab, "client")).toEqual(value);
      expect(await tab.evaluate(() => game.users.activeGM.isSelf)).toBe(true);
    }
    await second.close();
    await flush(gm, alice);
    expect(await activeGM(alice)).toBe("Gamemaster");
  });
});

test.describe("actors", () => {
  test("a player owns their character and cannot change another's", async ({ party: { alice } }) => {
    const rights = await alice.evaluate(async () => {
      const [own, other] = [game.user.character, game.users.getName("Bram").character];
      const refused = await other.update({ name: "Changed" }).then(
        () => false,
        () => true,
      );
      return { owns: [own, other].map((actor) => actor.testUserPermission(game.user, "OWNER")), refused };
    });
    expect(rights).toEqual({ owns: [true, false], refused: true });
  });

  test("an update merges, and reaches other browsers as one updateActor", async ({ party: { gm, alice } }) => {
    const updates = await alice.evaluateHandle(() => {
      const seen: unknown[] = [];
      Hooks.on("updateActor", (actor) => seen.push([actor.name, structuredClone(actor.flags.world)]));
      return seen;
    });
    const uuid = await gm.evaluate(async () => {
      const actor = await Actor.create({
        name: "Probe",
        type: game.actors.contents[0].type,
        flags: { world: { a: 1, b: 1 } },
      });
      await actor.update({ name: "Probed", "flags.world.c": 1, "flags.world.-=a": null });
      await actor.delete();
      return actor.uuid;
    });
    await flush(gm, alice);
    expect(await updates.jsonValue()).toEqual([["Probed", { b: 1, c: 1 }]]);
    expect(await alice.evaluate((uuid) => fromUuid(uuid), uuid)).toBeNull();
  });

  test("an unlinked token's actor has its base actor's id, and only a uuid finds it", async ({ party: { gm } }) => {
    const mark = unique();
    const found = await gm.evaluate(async (mark) => {
      const [first, second] = game.scenes.active.tokens.filter((token) => !token.actorLink).map(({ actor }) => actor);
      await first.setFlag("world", "mark", mark);
      const candidates = [await fromUuid(first.uuid), fromUuidSync(second.uuid), game.actors.get(first.id)];
      return { isToken: first.isToken, marked: candidates.map((actor) => actor.getFlag("world", "mark") === mark) };
    }, mark);
    expect(found).toEqual({ isToken: true, marked: [true, false, false] });
  });
});

test.describe("items", () => {
  test("a copy keeps its flags under a new id, and has a uuid below its actor's", async ({ party: { gm } }) => {
    const seen = await gm.evaluate(async () => {
      const giver = game.actors.getName("Aria Thornwood");
      const taker = game.scenes.active.tokens.find((token) => !token.actorLink).actor;
      const [original] = await giver.createEmbeddedDocuments("Item", [{ name: "Probe", type: "weapon" }]);
      const data = original.toObject();
      foundry.utils.setProperty(data, "flags.world.mark", "copy");
      const [{ id, uuid }] = await taker.createEmbeddedDocuments("Item", [data]);
      const marks = [giver.items.get(original.id), fromUuidSync(uuid)].map(({ flags }) => flags.world?.mark ?? null);
      await giver.deleteEmbeddedDocuments("Item", [original.id]);
      await taker.deleteEmbeddedDocuments("Item", [id]);
      return {
        marks,
        isNew: id !== original.id,
        isBelow: uuid === `${taker.uuid}.Item.${id}`,
        isKept: taker.items.has(id),
      };
    });
    expect(seen).toEqual({ marks: [null, "copy"], isNew: true, isBelow: true, isKept: false });
  });

  test("drag data is JSON in plain text, and anything else reads as empty", async ({ party: { gm } }) => {
    const read = await gm.evaluate(() =>
      ['{"type":"Item"}', "a few words"].map((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", text);
        return foundry.applications.ux.TextEditor.getDragEventData(new DragEvent("drop", { dataTransfer }));
      }),
    );
    expect(read).toEqual([{ type: "Item" }, {}]);
  });

  test("a dragged item carries its type and uuid", async ({ party: { alice } }) => {
    sandboxOnly("drag an item from the Actors tab");
    const uuid = await alice.evaluate(() => {
      const target = document.querySelector("#players");
      target.addEventListener("dragover", (event) => event.preventDefault());
      target.addEventListener("drop", (event) => {
        Object.assign(window, { dropped: foundry.applications.ux.TextEditor.getDragEventData(event) });
      });
      return game.user.character.items.getName("Moonstone").uuid;
    });
    await alice.getByRole("tab", { name: "Actors" }).click();
    await alice.locator("#actors").getByText("Moonstone").dragTo(alice.locator("#players"));
    expect(await alice.evaluate("dropped")).toEqual({ type: "Item", uuid });
    await alice.getByRole("tab", { name: "Chat Messages" }).click();
  });
});

test.describe("rolls", () => {
  const roll = (page: Page, formula: string) =>
    page.evaluate(async (formula) => {
      const rolled = await new Roll(formula).evaluate({ allowInteractive: false });
      const { dice, total } = Roll.fromJSON(JSON.stringify(rolled));
      return { total, dice: dice.flatMap(({ faces, results }) => results.map(({ result }) => [result, faces])) };
    }, formula);

  test("every face of d3 to d20 comes from randomUniform, in formula order, and survives JSON", async ({
    party: { gm },
  }) => {
    const sizes = [3, 4, 6, 8, 10, 12, 20];
    const dice = sizes.flatMap((sides) =>
      Array.from({ length: sides }, (_, index): [number, number] => [index + 1, sides]),
    );
    await scriptDice(gm, dice);
    const total = dice.reduce((sum, [face]) => sum + face, 0);
    expect(await roll(gm, sizes.map((sides) => `${sides}d${sides}`).join(" + "))).toEqual({ dice, total });
  });

  test("a negative number may follow a sign", async ({ party: { gm } }) => {
    await scriptDice(gm, [[10, 20]]);
    expect((await roll(gm, "1d20 + -3 - -1")).total).toBe(8);
  });

  test("text in roll data becomes part of the formula", async ({ party: { gm } }) => {
    const total = await gm.evaluate(async () => (await new Roll("1 + @a.b", { a: { b: "2 + 4" } }).evaluate()).total);
    expect(total).toBe(7);
  });

  test("validate tells a formula from words, and does not throw", async ({ party: { gm } }) => {
    const verdicts = await gm.evaluate(() => ["1d20 + 1", "1d20 + luck", "1d20 +"].map((text) => Roll.validate(text)));
    expect(verdicts).toEqual([true, false, false]);
  });

  test("a dnd5e actor's roll data has a total for each skill", async ({ party: { gm } }) => {
    test.skip((await gm.evaluate(() => game.system.id)) !== "dnd5e", "The world is not a dnd5e one.");
    const totals = await gm.evaluate(() => {
      const { skills } = game.actors.getName("Aria Thornwood").getRollData();
      return ["slt", "prc", "ins", "dec"].map((key) => typeof skills[key].total);
    });
    expect(totals).toEqual(["number", "number", "number", "number"]);
  });

  test("dice have no other source of chance", async ({ party: { gm } }) => {
    const rolls = [];
    for (const seed of [1, 1, 2]) {
      await seedDice(gm, seed);
      rolls.push(await roll(gm, "12d20"));
    }
    expect(rolls[1]).toEqual(rolls[0]);
    expect(rolls[2]).not.toEqual(rolls[0]);
  });
});

test.describe("chat", () => {
  test("a roll shows under the speaker's alias, with its total", async ({ party: { gm, alice } }) => {
    await scriptDice(gm, [
      [3, 6],
      [4, 6],
    ]);
    const id = await gm.evaluate(async () => {
      const speaker = ChatMessage.getSpeaker({ actor: game.users.getName("Alice").character, alias: "The Stranger" });
      return (await ChatMessage.create({ speaker, rolls: [await new Roll("2d6").evaluate()] })).id;
    });
    await expect(card(alice, id).locator(".message-sender")).toHaveText("The Stranger");
    await expect(card(alice, id).locator(".dice-total")).toHaveText("7");
  });

  test("a whisper is hidden from bystanders, but reaches their browsers", async ({ party: { gm, alice, bram } }) => {
    const content = unique();
    const id = await post(gm, { content, whisper: [await userId(alice)] });
    await expect(card(bram, await post(gm, { content: "Afterwards" }))).toBeVisible();
    await expect(card(alice, id)).toContainText(content);
    await expect(card(bram, id)).toHaveCount(0);
    expect(await bram.evaluate((id) => game.messages.get(id).content, id)).toBe(content);
  });

  test("buttons and data attributes are kept; svg, scripts and handlers are not", async ({ party: { gm, alice } }) => {
    const content = `<button type="button" data-table="1" onclick="x()">Join</button><svg></svg><script>x()</script>`;
    const shown = card(alice, await post(gm, { content })).locator(".message-content");
    expect((await shown.innerHTML()).trim()).toBe(`<button type="button" data-table="1">Join</button>`);
  });

  test("escaped text is still enriched, unless its brackets are in separate nodes", async ({ party: { gm } }) => {
    const uuid = await gm.evaluate(() => game.actors.contents[0].uuid);
    const escaped = await gm.evaluate((text) => foundry.utils.escapeHTML(text), `[[/r 1d20]] [[1d6]] @UUID[${uuid}]`);
    const shown = card(gm, await post(gm, { content: `<p>${escaped}</p><p><span>[</span>[/r 1d20]]</p>` }));
    await expect(shown.locator(".inline-roll")).toHaveCount(2);
    await expect(shown.locator(".content-link")).toHaveCount(1);
    await expect(shown.locator("p").last()).toHaveText("[[/r 1d20]]");
  });

  test("an update draws the card afresh, and a deletion removes it", async ({ party: { gm, alice } }) => {
    const id = await post(gm, { content: "Before" });
    const before = await card(alice, id).elementHandle();
    await gm.evaluate(async (id) => void (await game.messages.get(id).update({ content: "After" })), id);
    await expect(card(alice, id)).toContainText("After");
    expect(await before!.evaluate((element) => element.isConnected)).toBe(false);
    await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
    await expect(card(alice, id)).toHaveCount(0);
  });

  test("a player can neither post as the GM nor change the GM's card", async ({ party: { gm, alice } }) => {
    const id = await post(gm, { content: "Mine" });
    await expect(card(alice, id)).toBeVisible();
    await expect(post(alice, { content: "Yours", author: await userId(gm) })).rejects.toThrow(/permission/);
    const change = alice.evaluate((id) => game.messages.get(id).update({ content: "Yours" }), id);
    await expect(change).rejects.toThrow(/permission/);
  });

  test("history passes through renderChatMessageHTML before ready and before insertion", async ({ party }) => {
    const id = await post(party.gm, { content: "History" });
    await party.world.reload(party.alice);
    await expect(card(party.alice, id)).toHaveAttribute("data-probe", `{"ready":false,"inserted":false}`);
  });

  test("the log is light even when the page is dark", async ({ party: { gm } }) => {
    await expect(gm.locator("body.theme-dark #chat .chat-log.theme-light")).toHaveCount(1);
  });
});

test.describe("ApplicationV2", () => {
  test("opening and closing follow the lifecycle, with hooks named after the class", async ({ party: { gm } }) => {
    const calls = await gm.evaluate(async () => {
      const app = new ProbeWindow();
      for (const hook of ["renderProbeWindow", "closeProbeWindow"]) Hooks.once(hook, () => void app.calls.push(hook));
      await app.render({ force: true });
      await app.close();
      return app.calls;
    });
    expect(calls.join(" ")).toBe(
      "_configureRenderOptions _prepareContext _preFirstRender _preRender _renderHTML _replaceHTML _onFirstRender " +
        "_onRender renderProbeWindow _postRender _preClose _onClose closeProbeWindow",
    );
  });

  test("only a forced render opens a window, and only an open one is registered", async ({ party: { gm } }) => {
    const states = await gm.evaluate(async () => {
      const app = new ProbeWindow();
      const seen = [];
      for (const step of [
        () => app.render(),
        () => app.render({ force: true }),
        () => app.close(),
        () => app.render(),
      ]) {
        await step();
        seen.push([app.rendered, foundry.applications.instances.has(app.id)].join());
      }
      return seen;
    });
    expect(states).toEqual(["false,false", "true,true", "false,false", "false,false"]);
  });

  test("renders and closes wait their turn", async ({ party: { gm } }) => {
    const calls = await gm.evaluate(async () => {
      const app = new ProbeWindow();
      await Promise.all([app.render({ force: true }), app.render(), app.close()]);
      return app.calls.filter((call: string) => ["_prepareContext", "_onRender", "_onClose"].includes(call));
    });
    expect(calls).toEqual(["_prepareContext", "_onRender", "_prepareContext", "_onRender", "_onClose"]);
  });

  test("options merge down the class chain", async ({ party: { gm } }) => {
    const { classes, window } = await gm.evaluate(() => {
      const Child = class extends ProbeWindow {};
      Child.DEFAULT_OPTIONS = { classes: ["child"], window: { minimizable: false } };
      const { classes, window } = new Child().options;
      return { classes, window };
    });
    expect(classes).toEqual(expect.arrayContaining(["probe-window", "child"]));
    expect(window).toMatchObject({ minimizable: false, resizable: true, frame: true });
  });

  test("the title is localised, and changes only when a render passes one", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    const title = gm.locator("#probe-window.application > .window-header .window-title");
    await app.evaluate((app) =>
      Object.defineProperty(app, "title", { value: "Ignored" })
        .render()
        .then(() => {}),
    );
    await expect(title).toHaveText("Mood");
    await app.evaluate((app) => app.render({ window: { title: "Round 2" } }).then(() => {}));
    await expect(title).toHaveText("Round 2");
  });

  test("rendering one part leaves the typing in another alone", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    await gm.fill("#probe-window [name=bet]", "9");
    await app.evaluate((app) => app.render({ parts: ["first"] }).then(() => {}));
    await expect(gm.locator("#probe-window .window-content [data-application-part] .count")).toHaveText(["2", "1"]);
    await expect(gm.locator("#probe-window [name=bet]")).toHaveValue("9");
  });

  test("a replaced part keeps named focus and declared scroll, and loses typing", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    const [bet, list] = [gm.locator("#probe-window [name=bet]"), gm.locator("#probe-window .list")];
    await bet.fill("9");
    await list.evaluate((element) => (element.scrollTop = 120));
    await app.evaluate((app) => app.render().then(() => {}));
    await expect(bet).toBeFocused();
    await expect(bet).toHaveValue("2");
    await expect(list).toHaveJSProperty("scrollTop", 120);
  });

  test("_configureRenderParts picks the templates, and two root elements throw", async ({ party: { gm } }) => {
    const rendering = gm.evaluate(async () => {
      const app = new ProbeWindow();
      app._configureRenderParts = () => ({ twins: { template: "probe/twins.hbs" } });
      await app.render({ force: true });
    });
    await expect(rendering).rejects.toThrow(/single HTML element/);
  });

  test("an action gets the instance and the element that names it", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    await gm.click("#probe-window [data-action=poke] b");
    expect(await app.evaluate((app) => app.calls.at(-1))).toBe("poke button");
  });

  test("a form reports changes, and submits typed values", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    await gm.uncheck("#probe-window [name=wild]");
    expect(await app.evaluate((app) => [app.calls.at(-1), app.submitted])).toEqual(["_onChangeForm", null]);
    await gm.click("#probe-window [type=submit]");
    expect(await app.evaluate((app) => app.submitted)).toEqual({ bet: 2, wild: false });
  });

  test("a minimised window stays so through a render, until it is maximised", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    await app.evaluate((app) =>
      app
        .minimize()
        .then(() => app.render())
        .then(() => {}),
    );
    await expect(gm.locator("#probe-window .window-content")).toBeHidden();
    expect(await app.evaluate((app) => app.minimized)).toBe(true);
    await app.evaluate((app) => app.maximize());
    await expect(gm.locator("#probe-window .window-content")).toBeVisible();
  });

  test("setPosition keeps a window on the screen", async ({ party: { gm } }) => {
    const app = await openWindow(gm);
    await app.evaluate((app) => void app.setPosition({ left: 9000, top: -50, width: 500 }));
    expect(await gm.locator("#probe-window").boundingBox()).toMatchObject({ x: 940, y: 0, width: 500 });
  });

  test("a confirmation is true, false, or null when dismissed", async ({ party: { gm } }) => {
    for (const [action, expected] of [
      ["yes", true],
      ["no", false],
      ["close", null],
    ]) {
      const answer = gm.evaluate(() => foundry.applications.api.DialogV2.confirm({ content: "<p>Deal?</p>" }));
      await gm.click(`dialog.application [data-action=${action}]`);
      expect(await answer).toBe(expected);
      await expect(gm.locator("dialog.application")).toHaveCount(0);
    }
  });

  test("a module's plain class selector beats the host's styles", async ({ party: { gm } }) => {
    await openWindow(gm);
    const button = gm.locator("#probe-window [type=submit]");
    await button.evaluate((element) => element.classList.add("probe"));
    await expect(button).toHaveCSS("height", "57px");
  });
});

test.describe("texts and templates", () => {
  const fill = (page: Page, template: string, data = {}) =>
    page.evaluate(([template, data]) => Handlebars.compile(template)(data), [template, data]);

  test("nested and dotted keys mix, and a missing key comes back as itself", async ({ party: { gm } }) => {
    const texts = await gm.evaluate(() =>
      ["PROBE.Calm", "PROBE.Dotted.Key", "PROBE.None"].map((key) => `${game.i18n.has(key)} ${game.i18n.localize(key)}`),
    );
    expect(texts).toEqual(["true Calm", "true Dotted", "false PROBE.None"]);
  });

  test("format does not escape its values, and the localize helper does", async ({ party: { gm } }) => {
    expect(await gm.evaluate(() => game.i18n.format("PROBE.Bid", { name: "<b>", count: 3 }))).toBe("<b> bids 3");
    expect(await fill(gm, `{{localize "PROBE.Bid" name=name count=3}}`, { name: "<b>" })).toBe("&lt;b&gt; bids 3");
  });

  test("there are helpers for logic and forms, and none for arithmetic", async ({ party: { gm } }) => {
    expect(await fill(gm, `{{ifThen (and (eq 1 1) (not (gt 1 2))) "yes" "no"}} {{checked 1}}`)).toBe("yes checked");
    const options = await fill(gm, `{{selectOptions moods selected="b" localize=true}}`, {
      moods: { a: "A", b: "PROBE.Wild" },
    });
    expect(options).toMatch(/<option value="b" selected(="")?>Wild</);
    expect(await gm.evaluate(() => ["eq", "add", "sum"].filter((name) => name in Handlebars.helpers))).toEqual(["eq"]);
  });
});

test.describe("entry points", () => {
  test("a button added to the token controls' record of tools calls onChange", async ({ party: { gm } }) => {
    expect(await noted(gm, "controls")).toEqual({ isRecord: true, toolsAreRecord: true });
    await gm.click("#scene-controls [data-tool=probe]");
    expect(await noted(gm, "clicks")).toEqual(["tool"]);
  });

  test("the actors directory has a header that takes a button", async ({ party: { alice } }) => {
    await alice.evaluate(() => {
      ui.sidebar.expand();
      ui.sidebar.changeTab("actors", "primary");
    });
    await expect(alice.locator("#actors .probe")).toBeVisible();
    await alice.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  });
});

for (const generation of [13, 14] as const) {
  test.describe(`version ${generation}`, () => {
    test.use({ worldOptions: { generation } });
    const command = generation === 13 ? "/probe a & b" : "<p>/probe a &amp; b</p>";

    test(`the chatMessage hook gets ${command} and can cancel it, and localize ${generation === 13 ? "ignores" : "formats"} data`, async ({
      world,
    }) => {
      const alice = await joinWithProbe(world, "Alice");
      const before = await alice.evaluate(() => game.messages.size);
      for (const text of ["/probe a & b", "Afterwards"]) {
        await alice.locator("#chat-message").pressSequentially(text);
        await alice.keyboard.press("Enter");
      }
      await expect(alice.locator("#chat .chat-message").last()).toContainText("Afterwards");
      expect((await noted(alice, "typed"))[0]).toBe(command);
      expect(await alice.evaluate(() => game.messages.size)).toBe(before + 1);

      const text = await alice.evaluate(() => game.i18n.localize("PROBE.Bid", { name: "Jory", count: 3 }));
      expect(text).toBe(generation === 13 ? "{name} bids {count}" : "Jory bids 3");
    });
  });
}

test.describe("plain HTTP under a route prefix", () => {
  test.use({ worldOptions: { plainHttp: true, prefix: "vtt" } });

  test("secure-context APIs are missing, while randomID and getRoute work", async ({ world }) => {
    const gm = await joinWithProbe(world, "Gamemaster");
    const found = await gm.evaluate(() => ({
      secure: [crypto.randomUUID, crypto.subtle, navigator.locks, navigator.clipboard].filter(Boolean).length,
      id: foundry.utils.randomID(),
      route: foundry.utils.getRoute("modules/x.svg"),
    }));
    expect(found).toEqual({ secure: 0, id: expect.stringMatching(/^\w{16}$/), route: "/vtt/modules/x.svg" });
  });
});
