import { klona } from "klona/json";
import * as v from "valibot";
import { filled, range } from "../util/lists.js";
import { countSchema, wholeUpTo } from "../util/schemas.js";
import type { Game } from "./contracts/game.js";
import type { GameRef, Recipe } from "./contracts/recipe.js";
import { checkStep, guarded } from "./validation/guard.js";
import { isRefusal, refuse, type Refusal } from "./message.js";
import { MAX_STAKE, purseOf, transfer } from "./money.js";
import { readOptions } from "./options.js";
import { gameFromRecipe } from "./recipes/families.js";
import { gameOf, playableGame, playableGames } from "./registry.js";
import type { Match } from "./state.js";

export interface Setup {
  /** The id of a registered game, or of a recipe that a GM has saved. */
  game?: string | undefined;
  /** Any recipe, in place of `game`. The match keeps its own copy. */
  recipe?: unknown;
  seats: number;
  stake: number;
  options?: object;
  /** What each seat brings. Without it, or for a seat with `null`, there is no limit. */
  purses?: (number | null)[];
  /** What the house brings. Without it, there is no limit. */
  housePurse?: number | undefined;
}

const pursesSchema = v.array(v.nullable(countSchema));

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function seatCountRefusal({ seats: { min, max } }: Game): Refusal {
  if (max === 1) return refuse("TAVERN.Refused.OneSeat");
  return min === max
    ? refuse("TAVERN.Refused.ExactSeats", { count: max })
    : refuse("TAVERN.Refused.SeatCount", { min, max });
}

/** A match is stored with every move, and its table already has the words. */
function withoutProse(recipe: Recipe): Recipe {
  const copy = klona(recipe);
  delete copy.blurb;
  delete copy.rules;
  return copy;
}

/** The game that an id or a recipe names. */
export function chooseGame({ game, recipe }: Pick<Setup, "game" | "recipe">): GameRef | Refusal {
  if (recipe === undefined) {
    const known = playableGames().map((one) => one.game);
    return playableGame(game) ?? refuse("TAVERN.Refused.Game", { known: known.join(", ") });
  }
  const made = gameFromRecipe(recipe);
  return isRefusal(made) ? made : { game: made.id, recipe: made.recipe };
}

/** Seats the players, and takes their stakes if the game has a pot. */
export function start(setup: Setup): Match | Refusal {
  if (!isRecord(setup)) return refuse("TAVERN.Refused.Setup");
  const chosen = chooseGame(setup);
  if (isRefusal(chosen)) return chosen;
  const game = gameOf(chosen);

  const { seats, stake, options: given = {} } = setup;
  if (!v.is(wholeUpTo(game.seats.max, game.seats.min), seats)) return seatCountRefusal(game);
  if (!v.is(wholeUpTo(MAX_STAKE), stake)) return refuse("TAVERN.Refused.Stake", { maxCoin: MAX_STAKE });
  if (!isRecord(given)) return refuse("TAVERN.Refused.Options");
  const read = readOptions(game.options, given);
  if (isRefusal(read)) return read;
  const { purses = filled(seats, null), housePurse } = setup;
  if (!v.is(countSchema, housePurse ?? 0)) return refuse("TAVERN.Refused.HousePurse");
  if (!v.is(pursesSchema, purses) || purses.length !== seats) return refuse("TAVERN.Refused.Purses", { seats });

  // Adding zero turns -0, which JSON cannot hold, into 0.
  const terms = { seats, stake: stake + 0, options: read.options };
  const match: Match = {
    format: 1,
    game: game.id,
    ...(chosen.recipe && { recipe: withoutProse(chosen.recipe) }),
    ...(game.version !== 1 && { version: game.version }),
    ...terms,
    brought: purses.map((purse) => (purse === null ? null : purse + 0)),
    net: filled(seats, 0),
    pot: 0,
    house: 0,
    ...(typeof housePurse === "number" && { houseBrought: housePurse + 0 }),
    board: null,
    secrets: null,
    outcome: null,
    events: [],
  };
  for (const seat of range(seats)) {
    const purseCoin = purseOf(match, seat);
    if (purseCoin < stake) return refuse("TAVERN.Refused.CannotCoverStake", { seat, purseCoin, coin: stake });
    if (game.pot) transfer(match, seat, "pot", stake);
  }
  const left = range(seats).map((seat) => purseOf(match, seat));
  return guarded(game.id, () => checkStep(match, { ...match, board: game.setup({ ...terms }, left) ?? null }));
}
