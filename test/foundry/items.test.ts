import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { getProperty, mergeObject, setProperty } from "../../tools/sandbox/shared/objects.js";
import { carriedItems, droppedItem, items } from "../../src/foundry/ports/items.js";
import { DUCATS, installItemPiles } from "./wallets/item-piles.js";

type Fault = "refused" | "cancelled" | "unanswered";

const system = { id: "" };
let lastId = 0;

class Actor {
  records: any[] = [];
  /** Spoils the next write. An unanswered one is made, but its maker never learns so. */
  fault: Fault | undefined;
  uuid: string;

  constructor(readonly name: string) {
    this.uuid = `Scene.inn.Token.${name}.Actor.base`;
  }

  get items() {
    const contents = this.records.map((record) => ({
      ...record,
      id: record._id,
      uuid: `${this.uuid}.Item.${record._id}`,
      toObject: () => structuredClone(record),
    }));
    const get = (id: string) => contents.find((item) => item.id === id);
    return { contents, get, has: (id: string) => Boolean(get(id)), filter: contents.filter.bind(contents) };
  }

  add(name: string, system: object, type = "loot") {
    this.records.push({ _id: name, name, type, system });
    return `${this.uuid}.Item.${name}`;
  }

  async write(records: () => any[]) {
    const { fault } = this;
    this.fault = undefined;
    await Promise.resolve();
    if (fault !== "refused" && fault !== "cancelled") this.records = records();
    if (fault === "refused" || fault === "unanswered") throw new Error(fault);
  }

  createEmbeddedDocuments = (_: string, [data]: any[]) =>
    this.write(() => [...this.records, { ...data, _id: `id${++lastId}` }]);
  updateEmbeddedDocuments = (_: string, [update]: any[]) =>
    this.write(() =>
      this.records.map((record) =>
        record._id === update._id ? mergeObject(record, update, { inplace: false }) : record,
      ),
    );
  deleteEmbeddedDocuments = (_: string, ids: string[]) =>
    this.write(() => this.records.filter(({ _id }) => !ids.includes(_id)));
}

let aria: Actor;
let jory: Actor;
const names = () => [aria, jory].map(({ records }) => records.map(({ name }) => name));
const counts = () => [aria, jory].map(({ records }) => records.map(({ system }) => system.quantity));
const give = (item: string, to: string, receipt: string, count = 1, stack?: string) =>
  items.give({ item, to, receipt, count, stack });
const listed = () => carriedItems(aria as any).map(({ name }) => name);

beforeEach(() => {
  [aria, jory, system.id] = [new Actor("Aria"), new Actor("Jory"), "dnd5e"];
  vi.stubGlobal("game", { system });
  vi.stubGlobal("Actor", Actor);
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("foundry", { utils: { getProperty, setProperty } });
  vi.stubGlobal("fromUuidSync", (uuid: string) => [aria, jory].find((actor) => actor.uuid === uuid));
});

afterEach(() => void vi.unstubAllGlobals());

describe("giving an item", () => {
  it("moves the whole stack, unpacked, unequipped and unattuned", async () => {
    const ring = aria.add("Ring", {
      quantity: 3,
      container: "Bag",
      equipped: true,
      attuned: true,
      attunement: "required",
    });
    await give(ring, jory.uuid, "r1", 3);
    expect(names()).toEqual([[], ["Ring"]]);
    expect(jory.records[0].system).toEqual({
      quantity: 3,
      container: null,
      equipped: false,
      attuned: false,
      attunement: "required",
    });
  });

  it("takes a pf2e item out of its container and its owner's hands, and adds no field", async () => {
    system.id = "pf2e";
    const equipped = { carryType: "held", handsHeld: 2, invested: true };
    await give(aria.add("Staff", { quantity: 1, containerId: "Bag", equipped }), jory.uuid, "r1");
    expect(jory.records[0].system).toEqual({
      quantity: 1,
      containerId: null,
      equipped: { carryType: "worn", handsHeld: 0, invested: false },
    });
  });

  describe.each<Fault>(["refused", "cancelled", "unanswered"])("when a write is %s", (fault) => {
    it.each(["copy", "deletion"])("reports the failed %s, and a repeat leaves exactly one", async (step) => {
      const ring = aria.add("Ring", { quantity: 1 });
      (step === "copy" ? jory : aria).fault = fault;
      await expect(give(ring, jory.uuid, "r1")).rejects.toThrow();
      expect(names().flat()).toContain("Ring");
      await give(ring, jory.uuid, "r1");
      expect(names()).toEqual([[], ["Ring"]]);
    });
  });

  it("moves just the count, however large the stack has grown", async () => {
    const gems = aria.add("Moonstone", { quantity: 10 });
    expect([await give(gems, jory.uuid, "r1", 2), await give(gems, jory.uuid, "r1", 2)]).toEqual(["moved", "moved"]);
    expect(counts()).toEqual([[8], [2]]);
    await give(gems, jory.uuid, "r2", 3);
    await give(gems, jory.uuid, "r1", 2);
    expect(counts()).toEqual([[5], [2, 3]]);
  });

  it.each([0, 1])("moves nothing when 2 are owed and the owner has %i", async (quantity) => {
    expect(await give(aria.add("Moonstone", { quantity }), jory.uuid, "r1", 2)).toBe("tooFew");
    expect(counts()).toEqual([[quantity], []]);
  });

  describe.each<Fault>(["refused", "cancelled", "unanswered"])("part of a stack, when a write is %s", (fault) => {
    it.each(["receiver", "owner"])("for the %s, moves once there and once back", async (side) => {
      const gems = aria.add("Moonstone", { quantity: 5 });
      (side === "receiver" ? jory : aria).fault = fault;
      await expect(give(gems, jory.uuid, "r1", 2)).rejects.toThrow();
      await give(gems, jory.uuid, "r1", 2);
      expect(counts()).toEqual([[3], [2]]);
      const won = items.received(jory.uuid, "r1")!.item;
      (side === "receiver" ? aria : jory).fault = fault;
      await expect(give(won, aria.uuid, "back", 2, gems)).rejects.toThrow();
      await give(won, aria.uuid, "back", 2, gems);
      expect(counts()).toEqual([[5], []]);
    });
  });

  it("takes its copy back if the owner has too few by the time that it is repeated", async () => {
    const gems = aria.add("Moonstone", { quantity: 3 });
    aria.fault = "refused";
    await expect(give(gems, jory.uuid, "r1", 2)).rejects.toThrow();
    aria.records[0].system.quantity = 1;
    expect([await give(gems, jory.uuid, "r1", 2), counts()]).toEqual(["tooFew", [[1], []]]);
  });

  it("keeps a change that the owner makes while the copy is being written", async () => {
    const gems = aria.add("Moonstone", { quantity: 5 });
    const create = jory.createEmbeddedDocuments;
    jory.createEmbeddedDocuments = (...request) => {
      aria.records = [{ ...aria.records[0], system: { quantity: 4 } }];
      return create(...request);
    };
    await give(gems, jory.uuid, "r1", 2);
    expect(counts()).toEqual([[2], [2]]);
  });

  it("still knows what was won after it has been lost and given back", async () => {
    const ring = aria.add("Ring", { quantity: 1 });
    await give(ring, jory.uuid, "r1");
    await give(items.received(jory.uuid, "r1")!.item, aria.uuid, "r2");
    await give(items.received(aria.uuid, "r2")!.item, jory.uuid, "undo-r2");
    await give(items.received(jory.uuid, "r1")!.item, aria.uuid, "undo-r1", 1, ring);
    expect(counts()).toEqual([[1], []]);
  });

  it.each([
    ["tormenta20", { qtd: 3, equipado: true }, { qtd: 2, equipado: false }],
    ["tormenta20", { qtd: 3, equipado: 2, equipado2: { slot: 1.1 } }, { qtd: 2, equipado: 0, equipado2: { slot: 0 } }],
    ["a5e", { quantity: 3, equippedState: 2, containerId: "A.B" }, { quantity: 2, equippedState: 1, containerId: "" }],
    ["crucible", { quantity: 3, invested: true }, { quantity: 2, invested: false }],
    ["dragonbane", { quantity: 3, mainHand: true, offHand: true }, { quantity: 2, mainHand: false, offHand: false }],
    ["shadowdark", { quantity: "3", equipped: true }, { quantity: 2, equipped: false }],
    ["swade", { quantity: 3, equipStatus: 3 }, { quantity: 2, equipStatus: 1 }],
    ["other", { amount: 3, equipped: "equipped" }, { amount: 2, equipped: "carried" }],
    [
      "wfrp4e",
      { quantity: { value: 3 }, worn: { value: true }, location: { value: "Bag" } },
      { quantity: { value: 2 }, worn: { value: false }, location: { value: "" } },
    ],
  ])("arrives counted, unpacked and unworn in %s", async (id, before, after) => {
    system.id = id;
    aria.add("Bag", {});
    const mail = aria.add("Mail", before, "armour");
    await give(mail, jory.uuid, "r1", 2);
    expect([jory.records[0].system, items.describe(mail)!.count]).toEqual([after, 1]);
  });

  it("arrives carried in forbidden-lands, which keeps that in a flag", async () => {
    system.id = "forbidden-lands";
    const rope = aria.add("Rope", { quantity: 1 }, "gear");
    aria.records[0].flags = { "forbidden-lands": { state: "equipped" } };
    await give(rope, jory.uuid, "r1");
    expect(jory.records[0].flags["forbidden-lands"]).toEqual({ state: "carried" });
  });

  it("makes one copy when asked twice at once", async () => {
    const ring = aria.add("Ring", { quantity: 1 });
    const created = vi.spyOn(jory, "createEmbeddedDocuments");
    await Promise.all([give(ring, jory.uuid, "r1"), give(ring, jory.uuid, "r1")]);
    expect(created).toHaveBeenCalledOnce();
  });

  it("clears away a second copy that arrived late, but not a like item from another pledge", async () => {
    await give(aria.add("Ring", { quantity: 1 }), jory.uuid, "r1");
    const ring = aria.add("Ring", { quantity: 1 });
    await give(ring, jory.uuid, "r2");
    jory.records.push({ ...jory.records[1], _id: "late" });
    await give(ring, jory.uuid, "r2");
    expect(jory.records.map(({ flags }) => flags["tavern-gambit"].receipt)).toEqual(["r1", "r2"]);
  });

  it("leaves it alone when the receiver is its owner", async () => {
    await give(aria.add("Ring", { quantity: 1, equipped: true }), aria.uuid, "r1");
    expect(aria.records).toMatchObject([{ _id: "Ring", system: { equipped: true } }]);
  });

  it("says whether the item or the receiver is gone", async () => {
    const ring = aria.add("Ring", { quantity: 1 });
    await expect(give(ring, "Actor.gone", "r1")).rejects.toThrow("The actor Actor.gone no longer exists");
    expect(await give(`${ring}2`, jory.uuid, "r1")).toBe("tooFew");
    expect(names()).toEqual([["Ring"], []]);
  });

  it.each([
    ["dnd5e", {}, { container: "Bag" }],
    ["dnd5e", { currency: { gp: 4 } }, {}],
    ["pf2e", {}, { containerId: "Bag" }],
    ["wfrp4e", {}, { location: { value: "Bag" } }],
    ["sfrpg", { container: { contents: [{ id: "Ring", index: 0 }] } }, {}],
    ["dsa5", {}, { parent_id: "Bag" }],
  ])("refuses a %s container that is not empty", async (id, bag, ring) => {
    system.id = id;
    aria.add("Ring", { quantity: 1, ...ring });
    const uuid = aria.add("Bag", { quantity: 1, ...bag });
    expect([listed(), items.describe(uuid)!.obstacle]).toEqual([["Ring"], "contents"]);
    expect(await give(uuid, jory.uuid, "r1")).toBe("contents");
    expect(names()).toEqual([["Ring", "Bag"], []]);
  });
});

it.each([{ currency: { gp: 3 } }, { items: { a1: { name: "Rope" } } }])(
  "a pf1 container with %j stays put",
  async (held) => {
    system.id = "pf1";
    expect(await give(aria.add("Sack", held, "container"), jory.uuid, "receipt")).toBe("contents");
    expect(names()).toEqual([["Sack"], []]);
  },
);

describe("what can be pledged", () => {
  it("is physical in dnd5e", () => {
    const ring = aria.add("Ring", { quantity: 1 });
    const spell = aria.add("Light", { level: 0 }, "spell");
    aria.add("Claws", { quantity: 1, type: { value: "natural" } }, "weapon");
    aria.add("Axe", { quantity: 1 }, "weapon");
    aria.add("Arrows", { quantity: 0 });
    expect(listed()).toEqual(["Axe", "Ring"]);
    expect(items.describe(ring)).toEqual({ name: "Ring", count: 1 });
    expect([items.ownerOf(ring), items.describe(spell)!.obstacle]).toEqual([aria.uuid, "intangible"]);
    for (const uuid of ["Item.ofTheWorld", aria.uuid, ""]) expect(items.describe(uuid)).toBeUndefined();
  });

  it("is never pf2e's coin", () => {
    system.id = "pf2e";
    const gold = aria.add("Gold", { quantity: 9, category: "coin" }, "treasure");
    aria.add("Silver", { quantity: 9, stackGroup: "coins" }, "treasure");
    aria.add("Ruby", { quantity: 1, category: "gem" }, "treasure");
    aria.add("Toughness", {}, "feat");
    expect(listed()).toEqual(["Ruby"]);
    expect(items.describe(gold)!.obstacle).toBe("money");
  });

  it("is never one of Item Piles' currencies", () => {
    Object.assign(game, { i18n: { localize: String } });
    installItemPiles(DUCATS);
    for (const name of ["Ducat", "Rope"]) aria.add(name, { quantity: 2 });
    expect(listed()).toEqual(["Rope"]);
  });

  it("has a quantity and is neither learnt nor money in any other system", () => {
    system.id = "other";
    for (const type of ["gear", "spell", "classFeature", "edge", "hindrance", "buff", "NPC Attack", "poder"])
      aria.add(type, { quantity: 1 }, type);
    for (const type of ["career", "injury", "disease"]) aria.add(type, {}, type);
    aria.add("Gold Crown", { quantity: { value: 4 } }, "money");
    aria.add("Hoard", { quantity: 1, isCoins: true }, "treasure");
    expect(listed()).toEqual(["gear"]);
  });
});

it.each([
  [{ type: "Item", uuid: "Actor.a.Item.b" }, "Actor.a.Item.b"],
  [{ type: "Actor", uuid: "Actor.a" }, undefined],
  [{ type: "Item", data: {} }, undefined],
  [null, undefined],
])("a drop of %j names the item %s", (dragged, uuid) => {
  vi.stubGlobal("foundry", { applications: { ux: { TextEditor: { getDragEventData: () => dragged } } } });
  expect(droppedItem({} as DragEvent)).toBe(uuid);
});
