import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";

const base = { format: 1, family: "showdown" } as const;
const d6 = (count: number): ShowdownRecipe["dice"] => ({ count, sides: 6 });

export const SHOWDOWN_RECIPES: ShowdownRecipe[] = [
  { ...base, id: "poker-dice", name: "Poker Dice", dice: d6(5), throws: 3, keep: "any", rank: "patterns" },
  {
    ...base,
    id: "ship-captain-crew",
    name: "Ship, Captain and Crew",
    dice: d6(5),
    throws: 3,
    keep: "any",
    rank: "high",
    needs: [6, 5, 4],
    inOrder: true,
  },
  { ...base, id: "threes", name: "Threes", dice: d6(5), throws: 5, keep: "one-or-more", rank: "low", worth: { 3: 0 } },
  {
    ...base,
    id: "midnight",
    name: "Midnight",
    dice: d6(6),
    throws: 6,
    keep: "one-or-more",
    rank: "high",
    needs: [1, 4],
  },
  {
    ...base,
    id: "three-bones",
    name: "Three Bones",
    dice: d6(3),
    throws: 1,
    keep: "any",
    rank: "high",
    hidden: true,
    betting: true,
  },
];
