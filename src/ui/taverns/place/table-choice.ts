/** The game, the stake and the regulars that a user has chosen in a tavern. What they have not chosen is ready to play. */
import type { GameRef } from "../../../engine/contracts/recipe.js";
import { isRefusal, type Message } from "../../../engine/message.js";
import { gameOf } from "../../../engine/registry.js";
import { readAmount, typedAmount } from "../../../foundry/text/money.js";
import { tavernTermsRefusal } from "../../../table/taverns/bounds.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import { canCover, type RegularNow } from "../regulars.js";

/** How many regulars sit down at a game with a pot, until the user picks them. */
const USUAL_REGULARS = 2;

/** The tavern as it is now, for one user. */
export interface PlaceState {
  tavern: Tavern;
  games: GameRef[];
  regulars: RegularNow[];
  /** The ids of the regulars who are at a table. */
  busy: string[];
  /** What the house and the regulars may still lose tonight. */
  lossRoom: number;
  /** The user's own purse, unless they are a GM with none. */
  purse: number | undefined;
}

export interface TablePlan {
  ref: GameRef;
  typedStake: string;
  /** The lowest stake, while what was typed cannot be read. */
  stake: number;
  /** The ids of the regulars who could sit down, and of those who will. */
  willing: string[];
  regulars: string[];
  /** Why no table can be opened. */
  problem: Message | undefined;
  /** Why a table that could wait for other players cannot be dealt at once. */
  lack: Message | undefined;
}

export function hasStopped({ tavern, lossRoom }: PlaceState): boolean {
  return lossRoom < tavern.stakes.min;
}

function planProblem(state: PlaceState, ref: GameRef, stake: number, regulars: number): Message | undefined {
  const { tavern, purse, lossRoom } = state;
  const outOfBounds = tavernTermsRefusal(tavern, { game: ref.game, stake });
  if (outOfBounds) return outOfBounds.refused;
  if (purse !== undefined && purse < stake)
    return { key: "TAVERN.Tavern.Place.CannotAfford", args: { purseCoin: purse, coin: stake } };
  if (lossRoom >= stake * (regulars + Number(!gameOf(ref).pot))) return undefined;
  if (hasStopped(state)) return { key: "TAVERN.Tavern.Place.NoHouseGames" };
  return { key: "TAVERN.Tavern.Refused.LossLimit", args: { tavern: tavern.name } };
}

export class TableChoice {
  game: string | undefined;
  typedStake: string | undefined;
  /** Kept apart for games with a pot and games against the house, which is played alone unless the user says otherwise. */
  readonly #picked = new Map<boolean, string[]>();

  /** `undefined` if the tavern has no game that can be played. */
  plan(state: PlaceState): TablePlan | undefined {
    const { tavern, games, busy, lossRoom } = state;
    const ref = games.find(({ game }) => game === this.game) ?? games[0];
    if (!ref) return undefined;
    const { pot, seats } = gameOf(ref);
    const typedStake = this.typedStake ?? typedAmount(tavern.stakes.min, tavern.money);
    const read = readAmount(typedStake, tavern.money);
    const stake = isRefusal(read) ? tavern.stakes.min : read;
    const willing = state.regulars.filter((one) => !hasStopped(state) && canCover(one, stake)).map(({ id }) => id);
    const wanted = Math.max(seats.min - 1, pot ? Math.min(USUAL_REGULARS, Math.floor(lossRoom / (stake || 1))) : 0);
    const usual = willing.toSorted((a, b) => Number(busy.includes(a)) - Number(busy.includes(b))).slice(0, wanted);
    // One seat is the user's own, and the regular who was picked last keeps theirs.
    const picked = (this.#picked.get(pot) ?? usual).filter((id) => willing.includes(id));
    const regulars = picked.slice(Math.max(0, picked.length - (seats.max - 1)));
    const lackKey = regulars.length < willing.length ? "NeedsCompany" : "NeedsPlayers";
    return {
      ref,
      typedStake,
      stake,
      willing,
      regulars,
      problem: isRefusal(read) ? read.refused : planProblem(state, ref, stake, regulars.length),
      lack: regulars.length + 1 < seats.min ? { key: `TAVERN.Tavern.Place.${lackKey}` } : undefined,
    };
  }

  toggleRegular({ ref, regulars }: TablePlan, id: string): void {
    this.#picked.set(gameOf(ref).pot, regulars.includes(id) ? regulars.filter((one) => one !== id) : [...regulars, id]);
  }
}
