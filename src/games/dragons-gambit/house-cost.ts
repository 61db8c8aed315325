/** What a game costs the house on average, in stakes, when every seat takes the d20. */
import { at, facesOf, range, sum } from "../../util/lists.js";
import { DRAGON_DIE, GAMBLE, type DragonsOptions } from "./board.js";

/** The cost from here on is `perPot` times the pot, plus `flat`. */
interface Cost {
  perPot: number;
  flat: number;
}

/** One way for a round to end: the stakes that it adds to the pot, and then the seats left or a fixed cost. */
interface RoundEnding {
  chance: number;
  added: number;
  next: number | Cost;
}

/** Everyone bets, unless no total is above `givesUpOn`: then they fold, which keeps the pot from the dragon. */
type Party = DragonsOptions & { givesUpOn: number };

const NOTHING: Cost = { perPot: 0, flat: 0 };
const HOUSE_MATCHES_POT: Cost = { perPot: 1, flat: 0 };
const HOUSE_TAKES_POT: Cost = { perPot: -1, flat: 0 };

function binomial(tries: number, hits: number, chance: number): number {
  const orders = range(hits).reduce((product, index) => (product * (tries - index)) / (index + 1), 1);
  return orders * chance ** hits * (1 - chance) ** (tries - hits);
}

function afterFalls(seats: number, fallen: number, { dragonKeepsPot }: DragonsOptions): RoundEnding["next"] {
  if (fallen < seats) return seats - fallen;
  return dragonKeepsPot ? HOUSE_TAKES_POT : seats;
}

/** How a round ends when seats that each show 2 to `highest` all bet. */
function showdownsOf(seats: number, highest: number, options: DragonsOptions): RoundEnding[] {
  return facesOf(DRAGON_DIE).flatMap((dragon) =>
    range(seats + 1).map((fallen) => ({
      chance: binomial(seats, fallen, Math.min(1, Math.max(0, dragon - 2) / (highest - 1))) / DRAGON_DIE,
      added: seats + fallen / 2,
      next: afterFalls(seats, fallen, options),
    })),
  );
}

/** From the betting on, for seats that show 2 to 19. The rounds that are given up are taken out of those that are bet. */
function bettingOf(seats: number, party: Party): RoundEnding[] {
  const betting = showdownsOf(seats, GAMBLE - 1, party);
  if (party.givesUpOn < 2) return betting;
  const allLow = ((party.givesUpOn - 1) / (GAMBLE - 2)) ** seats;
  return [
    ...betting,
    ...showdownsOf(seats, party.givesUpOn, party).map((ending) => ({ ...ending, chance: -allLow * ending.chance })),
    { chance: allLow, added: 0, next: NOTHING },
  ];
}

function endingsOf(seats: number, party: Party): RoundEnding[] {
  return range(seats + 1).flatMap((failures) => {
    const chance = binomial(seats, failures, 1 / GAMBLE);
    const [left, added] = [seats - failures, 2 * failures];
    const noTwenty = chance * (1 - 1 / (GAMBLE - 1)) ** left;
    const rest =
      left > 1 ? bettingOf(left, party) : [{ chance: 1, added: 0, next: afterFalls(seats, failures, party) }];
    return [
      { chance: chance - noTwenty, added, next: HOUSE_MATCHES_POT },
      ...rest.map((ending) => ({ ...ending, chance: noTwenty * ending.chance, added: added + ending.added })),
    ];
  });
}

/** `fewer` holds the cost for each smaller number of seats. A round can lead back to itself, which is solved for. */
function costWith(seats: number, fewer: Cost[], party: Party): Cost {
  const endings = endingsOf(seats, party);
  const leaves = 1 - sum(endings.map(({ chance, next }) => (next === seats ? chance : 0)));
  const average = (own: Cost, part: (cost: Cost, added: number) => number): number => {
    const costs = [...fewer, own];
    const costAfter = (next: RoundEnding["next"]): Cost => (typeof next === "number" ? at(costs, next) : next);
    return sum(endings.map(({ chance, added, next }) => chance * part(costAfter(next), added))) / leaves;
  };
  const perPot = average(NOTHING, (cost) => cost.perPot);
  return { perPot, flat: average({ perPot, flat: 0 }, (cost, added) => cost.perPot * added + cost.flat) };
}

export function houseCost(seats: number, party: Party): number {
  const costs = [NOTHING, NOTHING];
  while (costs.length <= seats) costs.push(costWith(costs.length, costs, party));
  const { perPot, flat } = at(costs, seats);
  return perPot * seats + flat;
}

/** Giving up can only cost the house more where the dragon would keep the pot. */
export function worstHouseCost(seats: number, options: DragonsOptions): number {
  const habits = options.dragonKeepsPot ? facesOf(DRAGON_DIE - 1) : [1];
  return Math.max(...habits.map((givesUpOn) => houseCost(seats, { ...options, givesUpOn })));
}
