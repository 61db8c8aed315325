/** The API lists only part of a tavern, so a macro that changes one must not erase the rest. */
import type * as v from "valibot";
import {
  isSameName,
  type PurseOwner,
  type Regular,
  type Tavern,
  type TavernSetup,
  type tavernSetupSchema,
} from "./tavern.js";

type Given = v.InferInput<typeof tavernSetupSchema>;
type RegularSetup = TavernSetup["regulars"][number];

/** How the house and the regulars are listed now. */
interface Listing {
  nameOf: (regular: Regular) => string;
  purseOf: (owner: PurseOwner) => number;
}

/** An actor is listed as a purse, which stands for that actor if it comes back unchanged. */
function payer(given: TavernSetup["house"], before: PurseOwner, { purseOf }: Listing): TavernSetup["house"] {
  const isAsListed = given.actor === undefined && given.purse === purseOf(before);
  return isAsListed ? { actor: before.actor, purse: before.purse } : { actor: given.actor, purse: given.purse };
}

function sameRegular(
  { regulars }: Tavern,
  { id, actor, name = "" }: RegularSetup,
  { nameOf }: Listing,
): Regular | undefined {
  if (id !== undefined) return regulars.find((one) => one.id === id);
  return regulars.find((one) => (actor === undefined ? isSameName(nameOf(one), name) : one.actor === actor));
}

/** `setup` is `given` with its defaults filled in. Those give way to what the tavern has. */
export function keepOmitted(setup: TavernSetup, given: Given, before: Tavern, listing: Listing): TavernSetup {
  const keep = <Key extends keyof TavernSetup & keyof Tavern>(key: Key): TavernSetup[Key] | Tavern[Key] =>
    (given[key] === undefined ? before : setup)[key];
  const money = keep("money");
  const words = { img: keep("img"), description: keep("description"), open: keep("open"), refill: keep("refill") };
  // These hold amounts, which would mean something else in other money.
  const isSameMoney = money === before.money;
  const amounts = isSameMoney && { options: keep("options"), rules: keep("rules"), lossLimit: keep("lossLimit") };
  const regulars = setup.regulars.map((regular, index): RegularSetup => {
    const earlier = sameRegular(before, regular, listing);
    if (!earlier) return regular;
    const { img = earlier.img, skill = earlier.skill, temperament = earlier.temperament } = regular;
    const lines = given.regulars?.[index]?.lines === undefined ? earlier.lines : regular.lines;
    return { ...regular, img, skill, temperament, lines, ...(isSameMoney && payer(regular, earlier, listing)) };
  });
  return {
    ...setup,
    ...words,
    ...amounts,
    money,
    house: isSameMoney ? payer(setup.house, before.house, listing) : setup.house,
    regulars: given.regulars === undefined ? before.regulars : regulars,
  };
}
