/** Coins as treasure items. Each stack that changes is a write of its own, so a payment can stop halfway. */
import { getProperty, type Data } from "../shared/objects.js";

const DENOMINATIONS = ["cp", "sp", "gp", "pp"] as const;
const COPPER = { cp: 1, sp: 10, gp: 100, pp: 1000 };
const METALS = { cp: "Copper", sp: "Silver", gp: "Gold", pp: "Platinum" };

type Denomination = (typeof DENOMINATIONS)[number];
type Names = "new" | "old";
type Coins = Partial<Record<Denomination, number>>;

interface Stack {
  id: string;
  type: string;
  system: Data;
}

export interface Carrier {
  items: Iterable<Stack>;
  createEmbeddedDocuments(type: "Item", data: Data[]): Promise<unknown>;
  updateEmbeddedDocuments(type: "Item", updates: Data[]): Promise<unknown>;
  deleteEmbeddedDocuments(type: "Item", ids: string[]): Promise<unknown>;
}

function coinItem(denomination: Denomination, quantity: number): Data {
  const system = { category: "coin", quantity, price: { value: { [denomination]: 1 } } };
  return { name: `${METALS[denomination]} Pieces`, type: "treasure", system };
}

export function coinItems(coins: Coins): Data[] {
  return DENOMINATIONS.flatMap((key) => (coins[key] ? { _id: key.padEnd(16, "0"), ...coinItem(key, coins[key]) } : []));
}

function stacksOf(actor: Carrier, denomination: Denomination): Stack[] {
  return [...actor.items].filter(
    ({ type, system }) =>
      type === "treasure" && system.category === "coin" && getProperty(system, `price.value.${denomination}`) === 1,
  );
}

const quantityOf = (stack: Stack): number => Number(stack.system.quantity);
const copperIn = (coins: Coins): number => DENOMINATIONS.reduce((sum, key) => sum + (coins[key] ?? 0) * COPPER[key], 0);

function held(actor: Carrier): Required<Coins> & { copperValue: number } {
  const coins = { cp: 0, sp: 0, gp: 0, pp: 0 };
  for (const key of DENOMINATIONS) for (const stack of stacksOf(actor, key)) coins[key] += quantityOf(stack);
  return { ...coins, copperValue: copperIn(coins) };
}

async function add(actor: Carrier, coins: Coins, { combineStacks = true } = {}): Promise<void> {
  for (const key of DENOMINATIONS) {
    const count = coins[key] ?? 0;
    if (count <= 0) continue;
    const [stack] = combineStacks ? stacksOf(actor, key) : [];
    if (!stack) await actor.createEmbeddedDocuments("Item", [coinItem(key, count)]);
    else await actor.updateEmbeddedDocuments("Item", [{ _id: stack.id, "system.quantity": quantityOf(stack) + count }]);
  }
}

/** Small coins go first. Where there are too few for the odd part, ten are borrowed against one of the next coin. */
function planByValue(copper: number, purse: Required<Coins>): { change: Coins; taken: Coins } {
  const [change, taken]: [Coins, Coins] = [{}, {}];
  let due = copper;
  for (const key of ["cp", "sp", "gp"] as const) {
    const odd = due % 10;
    const isShort = odd > purse[key];
    const count = isShort ? odd : Math.min(due, purse[key] - ((purse[key] - odd) % 10));
    if (isShort) change[key] = 10;
    taken[key] = count;
    due = (due - count) / 10 + Number(isShort);
  }
  return { change, taken: { ...taken, pp: due } };
}

/**
 * With the new names, the coins that were named go first, then others that need no change, and then the rest as before.
 * That last step forgets any platinum that the first two chose, which then stays in the purse.
 */
function planWithNewNames(coins: Coins, purse: Required<Coins>): { change: Coins; taken: Coins } {
  const named = Object.fromEntries(DENOMINATIONS.map((key) => [key, Math.min(coins[key] ?? 0, purse[key])]));
  let due = copperIn(coins) - copperIn(named);
  if (due === 0) return { change: {}, taken: named };
  const left = { ...purse };
  for (const key of DENOMINATIONS.toReversed()) {
    left[key] -= named[key] ?? 0;
    const count = Math.min(left[key], Math.floor(due / COPPER[key]));
    left[key] -= count;
    due -= count * COPPER[key];
  }
  const { change, taken } = planByValue(due, left);
  for (const key of ["cp", "sp", "gp"] as const) taken[key] = (taken[key] ?? 0) + purse[key] - left[key];
  return { change, taken };
}

async function remove(actor: Carrier, names: Names, coins: Coins, { byValue = true } = {}): Promise<boolean> {
  const purse = held(actor);
  if (copperIn(coins) > purse.copperValue) return false;
  const plan = names === "new" ? planWithNewNames(coins, purse) : planByValue(copperIn(coins), purse);
  const { change, taken } = byValue ? plan : { change: {} as Coins, taken: coins };
  if (DENOMINATIONS.some((key) => (taken[key] ?? 0) > purse[key] + (change[key] ?? 0))) return false;
  await add(actor, change);
  for (const key of DENOMINATIONS) {
    let due = taken[key] ?? 0;
    for (const stack of stacksOf(actor, key)) {
      if (due <= 0) break;
      const left = quantityOf(stack) - due;
      if (left > 0) await actor.updateEmbeddedDocuments("Item", [{ _id: stack.id, "system.quantity": left }]);
      else await actor.deleteEmbeddedDocuments("Item", [stack.id]);
      due = -left;
    }
  }
  return true;
}

/** With the new names, the old ones remain as aliases. */
export function inventoryOf(actor: Carrier, names: Names): object {
  const total = { get: () => held(actor) };
  const adding = { value: add.bind(null, actor) };
  const removing = { value: remove.bind(null, actor, names) };
  const newer = names === "new" ? { currency: total, addCurrency: adding, removeCurrency: removing } : undefined;
  return Object.defineProperties({}, { coins: total, addCoins: adding, removeCoins: removing, ...newer });
}
