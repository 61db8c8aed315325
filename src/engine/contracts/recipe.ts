/** A game that is made of data. These shapes are public API, and recipes are stored and exported as they are. */

/** Both ends are included. */
export type Range = [least: number, most: number];

/** A test of one throw. Every part that is given must hold. */
export interface ThrowTest {
  sum?: Range;
  /** Of the sum. */
  parity?: "odd" | "even";
  face?: number;
  /** How many dice show `face`. Without it, at least one must. */
  count?: Range;
  /** The size of the largest group of equal faces. */
  alike?: Range;
}

export interface RecipeDice {
  count: number;
  sides: number;
}

/** What every recipe has. Its words are plain text. */
export interface RecipeBase {
  format: 1;
  id: string;
  name: string;
  blurb?: string;
  rules?: string;
  dice: RecipeDice;
  /** A name for each face. */
  faces?: string[];
}

export interface WagerBet {
  id: string;
  name: string;
  /** The first row that holds returns the bet with `amount × win / per`, rounded down. */
  pays: { when: ThrowTest; odds: [win: number, per: number] }[];
}

/** Bets against the house on one throw. */
export interface WagerRecipe extends RecipeBase {
  family: "wager";
  bets: WagerBet[];
}

/** The best hand takes the pot. */
export interface ShowdownRecipe extends RecipeBase {
  family: "showdown";
  throws: number;
  /** With `any`, every die may be thrown again. With `one-or-more`, each throw sets at least one aside for good. */
  keep: "any" | "one-or-more";
  rank: "patterns" | "high" | "low";
  /** Faces that a hand must hold to count at all. They add nothing to its sum. */
  needs?: number[];
  /** Needed faces lock by themselves, each only once those before it have. */
  inOrder?: boolean;
  /** By face, what it counts as in a sum. */
  worth?: Record<string, number>;
  /** Dice stay under the cup until the end. */
  hidden?: boolean;
  /** There is a round of betting before the hands are compared. */
  betting?: boolean;
}

/** Roll on or bank. */
export interface RaceRecipe extends RecipeBase {
  family: "race";
  goal: { first: number } | { nearest: number; dealerStandsOn?: number };
  /** Loses the turn's points. */
  bust?: ThrowTest;
  /** Loses the banked score too. */
  wipe?: ThrowTest;
}

/** A pot and dice, with the GM as the judge. */
export interface RefereedRecipe extends RecipeBase {
  family: "refereed";
}

export type Recipe = WagerRecipe | ShowdownRecipe | RaceRecipe | RefereedRecipe;

export interface WagerOdds {
  /** `wins` is the chance to win, and `edge` the house's share of a unit bet. */
  bets: { id: string; wins: number; edge: number }[];
}

export interface ShowdownOdds {
  /** For patterns, each one's chance. */
  firstThrow: Record<string, number>;
  /** The best chance to meet `needs`. */
  qualifies: number;
  /** The best average sum, a failed hand being 0. */
  bestMean?: number;
}

export interface RaceOdds {
  /** Of one throw. */
  bust: number;
  /** Of two seats at best play, a shared pot counting half. */
  firstSeatWins?: number;
  /** The dealer's, against best play. */
  edge?: number;
}

export type Odds = WagerOdds | ShowdownOdds | RaceOdds;

/** Names a game. A match, a view and a table are all of this shape. */
export interface GameRef {
  game: string;
  /** Their own copy, for a game that is not registered. Editing the original then changes nothing that is under way. */
  recipe?: Recipe | undefined;
}
