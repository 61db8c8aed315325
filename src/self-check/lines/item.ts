/** Moves a temporary item between two temporary actors, as the hand-over of a lost pledge does. */
import { quantityUpdate } from "../../foundry/ports/item-rules.js";
import { newId } from "../../foundry/session.js";
import { localize } from "../../foundry/text/localize.js";
import type { Items } from "../../table/ports.js";
import { sum } from "../../util/lists.js";
import { Fault, Skipped, type Line } from "../line.js";
import { characters, createActor } from "./actors.js";

/** What systems call an ordinary belonging. Creating another type, such as a class, may open a dialog. */
const PLAIN_TYPES = /^(loot|gear|equipment|item|trapping|basic|equipamento)$/i;
const MAX_TYPES_TRIED = 3;
const STACK = 3;

function canBePledged(items: Items, uuid: string): boolean {
  const described = items.describe(uuid);
  return described !== undefined && described.obstacle === undefined;
}

function likelyTypes(items: Items): Item.Implementation["type"][] {
  const carried = characters().flatMap((actor) => actor.items.filter(({ uuid }) => canBePledged(items, uuid)));
  const plain = game.documentTypes.Item.filter((type) => PLAIN_TYPES.test(type));
  return [...new Set([...plain, ...carried.map(({ type }) => type)])].slice(0, MAX_TYPES_TRIED);
}

/** Resolves to the uuid of a new stack. */
async function createStack(items: Items, owner: Actor.Implementation, name: string): Promise<string> {
  for (const type of likelyTypes(items)) {
    const [created] = (await owner.createEmbeddedDocuments("Item", [{ name, type }])) ?? [];
    if (!created) throw new Fault("Cancelled");
    if (canBePledged(items, created.uuid)) {
      await owner.updateEmbeddedDocuments("Item", [{ _id: created.id, ...quantityUpdate(created, STACK) }]);
      return created.uuid;
    }
  }
  throw new Skipped("NoItem");
}

export const item = (items: Items): Line => ({
  id: "item",
  needs: "actors",
  async run() {
    const [giver, receiver] = await Promise.all([createActor(), createActor()]);
    const stack = await createStack(items, giver, localize("TAVERN.SelfCheck.Temporary"));
    const [part, rest] = [newId(), newId()];
    const give = async (receipt: string, count: number, expected: number): Promise<void> => {
      await items.give({ item: stack, count, to: receiver.uuid, receipt });
      const kept = items.describe(stack)?.count ?? 0;
      const arrived = sum([part, rest].map((one) => items.received(receiver.uuid, one)?.count ?? 0));
      if (arrived !== expected || kept !== STACK - expected) throw new Fault("ItemCount");
    };
    await give(part, 1, 1);
    // The receipt must keep a repeat from moving more.
    await give(part, 1, 1);
    await give(rest, STACK - 1, STACK);
  },
});
