/** How game systems count, pack and equip items, and so which of them can change hands. */
import type { ItemObstacle } from "../../table/ports.js";
import { isPilesCoin } from "../coins/item-piles.js";

type OwnedItem = Item.Implementation;

const QUANTITY_PATHS = ["system.quantity", "system.quantity.value", "system.qtd", "system.amount"];
/** Where an item names the container that it is in: dnd5e, pf2e, wfrp4e and dsa5. */
const CONTAINER_PATHS = ["system.container", "system.containerId", "system.location.value", "system.parent_id"];
/** Each marks an item as in use when it is `true`. */
const WORN_PATHS = [
  "system.equipped",
  "system.equipped.value",
  "system.equipped.inSlot",
  "system.equipped.invested",
  "system.equipado",
  "system.equipado2.slot",
  "system.mainHand",
  "system.offHand",
  "system.invested",
  "flags.forbidden-lands.state",
  "system.worn",
  "system.worn.value",
  // dnd5e's `attunement` stays: it says whether the item needs attuning.
  "system.attuned",
];
/** By system, fields that are not a plain switch, each with its value for an item that is merely carried. */
const CARRIED_STATES: Partial<Record<string, Record<string, unknown>>> = {
  a5e: { "system.containerId": "", "system.equippedState": 1 },
  dnd5e: { "system.container": null },
  pf2e: { "system.containerId": null, "system.equipped.carryType": "worn", "system.equipped.handsHeld": 0 },
  swade: { "system.equipStatus": 1 },
};
/** Some systems give every type of item a quantity. These are the usual names for what is not carried. */
const INTANGIBLE = new RegExp(
  "spell|feat|class|skill|talent|abilit|power|trait|race|ancestry|background|condition|effect|edge|hindrance|action|" +
    "buff|attack|boon|deity|language|patron|poder|magia|career|injur|heritage",
  "i",
);

const read = (source: object, path: string): unknown => foundry.utils.getProperty(source, path);

/** A system without a data model can hold a typed number as text. */
function isNumeric(value: unknown): boolean {
  return typeof value === "string" ? /^\s*\d+\s*$/.test(value) : Number.isFinite(value);
}

const quantityPath = (item: object): string | undefined => QUANTITY_PATHS.find((path) => isNumeric(read(item, path)));

/** An item without a quantity is one thing. */
export function quantityOf(item: OwnedItem): number {
  const path = quantityPath(item);
  return path === undefined ? 1 : Number(read(item, path));
}

/** The update that sets an item's quantity. */
export function quantityUpdate(item: OwnedItem, quantity: number): Record<string, number> {
  const path = quantityPath(item);
  return path === undefined ? {} : { [path]: quantity };
}

function isMoney(item: OwnedItem): boolean {
  // pf2e marks coins by category, or in older versions by stack group.
  if (read(item, "system.category") === "coin" || read(item, "system.stackGroup") === "coins") return true;
  // dcc marks loot that is coin.
  if (read(item, "system.isCoins") === true || isPilesCoin(item)) return true;
  return /money|currenc|coin/i.test(item.type) || (game.system.id === "ose" && read(item, "system.treasure") === true);
}

function isPhysical(item: OwnedItem): boolean {
  if (quantityPath(item) === undefined) return false;
  if (game.system.id === "dnd5e") return read(item, "system.type.value") !== "natural";
  return game.system.id === "pf2e" || !INTANGIBLE.test(item.type);
}

/** Whether deleting the item would leave others inside nothing, or copying it would move more than itself. */
export function hasContents(item: OwnedItem, owner: Actor.Implementation): boolean {
  const valuesAt = (path: string): unknown[] => Object.values(read(item, path) ?? {});
  return (
    valuesAt("system.currency").some((coins) => Number(coins) > 0) ||
    // A pf1 container keeps its contents in its own data.
    valuesAt("system.items").some(Boolean) ||
    // An sfrpg container lists its contents, which do not name it.
    valuesAt("system.container.contents").length > 0 ||
    owner.items.contents.some((other) => CONTAINER_PATHS.some((path) => read(other, path) === item.id))
  );
}

export function obstacleTo(item: OwnedItem, owner: Actor.Implementation): ItemObstacle | undefined {
  if (isMoney(item)) return "money";
  if (!isPhysical(item)) return "intangible";
  return hasContents(item, owner) ? "contents" : undefined;
}

/** The changes that unpack and unequip an item, since neither state means anything on another sheet. */
export function unequipUpdate(item: OwnedItem, owner: Actor.Implementation): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const path of WORN_PATHS) {
    const value = read(item, path);
    if (value === true) changes[path] = false;
    if (value === "equipped") changes[path] = "carried";
    if (typeof value === "number") changes[path] = 0;
  }
  for (const path of CONTAINER_PATHS) {
    const container = read(item, path);
    if (typeof container === "string" && owner.items.has(container)) changes[path] = "";
  }
  for (const [path, value] of Object.entries(CARRIED_STATES[game.system.id] ?? {})) {
    if (read(item, path)) changes[path] = value;
  }
  return changes;
}
