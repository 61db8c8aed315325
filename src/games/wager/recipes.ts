import type { ThrowTest, WagerBet, WagerRecipe } from "../../engine/contracts/recipe.js";

const SYMBOLS = ["Crown", "Anchor", "Heart", "Spade", "Diamond", "Club"];

function bet(name: string, when: ThrowTest, win: number, per = 1): WagerBet {
  return { id: name.toLowerCase(), name, pays: [{ when, odds: [win, per] }] };
}

function recipe(id: string, name: string, count: number, bets: WagerBet[]): WagerRecipe {
  return { format: 1, id, name, dice: { count, sides: 6 }, family: "wager", bets };
}

const symbolBets = SYMBOLS.map((name, index): WagerBet => ({
  id: name.toLowerCase(),
  name,
  pays: [1, 2, 3].map((count) => ({ when: { face: index + 1, count: [count, count] }, odds: [count, 1] })),
}));

export const wagerRecipes: WagerRecipe[] = [
  { ...recipe("crown-and-anchor", "Crown and Anchor", 3, symbolBets), faces: SYMBOLS },
  recipe("cho-han", "Chō-han", 2, [bet("Even", { parity: "even" }, 9, 10), bet("Odd", { parity: "odd" }, 9, 10)]),
  recipe("under-over-seven", "Under and Over Seven", 2, [
    bet("Under", { sum: [2, 6] }, 1),
    bet("Seven", { sum: [7, 7] }, 4),
    bet("Over", { sum: [8, 12] }, 1),
  ]),
];
