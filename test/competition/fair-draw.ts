/** The fair draw of docs/leagues-and-tournaments.md, found by trying every draw. It shares no code with the pairing. */
import type { Tournament } from "../../src/competition/tournament/tournament.js";

export type Draw = number[][];

/** Every way to pair these, with one left alone if they are odd. Earlier draws pair the first with earlier ones. */
export function everyDraw([first, ...rest]: number[]): Draw[] {
  if (first === undefined) return [[]];
  const paired = rest.flatMap((other) =>
    everyDraw(rest.filter((one) => one !== other)).map((draw) => [[first, other], ...draw]),
  );
  return rest.length % 2 === 0 ? [...paired, ...everyDraw(rest).map((draw) => [[first], ...draw])] : paired;
}

function historyOf({ entrants, rounds }: Tournament) {
  const history = entrants.map(() => ({ points: 0, byes: 0, unplayed: 0, met: entrants.map(() => 0) }));
  for (const { seats, outcome } of rounds.flat()) {
    for (const [seat, entrant] of seats.entries()) {
      const [own, other] = [history[entrant]!, seats[1 - seat]];
      if (other === undefined) own.byes++;
      else own.met[other]!++;
      if (outcome?.kind === "played") own.points += outcome.handsWon[seat] === 3 ? 5 : outcome.handsWon[seat]!;
      else if (!outcome?.gaveUp[seat]) [own.points, own.unplayed] = [own.points + 5, own.unplayed + 5];
    }
  }
  return history;
}

export const RULES = [
  "second bye",
  "repeats",
  "earlier meetings",
  "unplayed points",
  "low bye",
  "next round",
  "top down",
];

/** The next round's fair draw, for a tournament without bonuses, and which rules ruled another draw out. */
export function fairDraw(cup: Tournament): { draw: Draw; used: string[] } {
  const history = historyOf(cup);
  const ranked = [...cup.entrants.keys()]
    .filter((entrant) => !cup.entrants[entrant]!.withdrawn)
    .sort((a, b) => history[b]!.points - history[a]!.points || a - b);
  const byeIn = (draw: Draw) => draw.find((seats) => seats.length === 1)?.[0] ?? -1;
  const byesOf = (draw: Draw) => history[byeIn(draw)]?.byes ?? 0;
  const meetingsOf = ([one, other]: number[]) => (other === undefined ? 0 : history[one!]!.met[other]!);
  const draws = everyDraw(ranked);
  const repeatsAfter = (draw: Draw) => {
    if (ranked.length > 10 || cup.rounds.length + 2 > cup.length) return 0;
    const isRepeat = (seats: number[]) =>
      meetingsOf(seats) > 0 ||
      (seats.length === 2 && draw.some(([one, other]) => one === seats[0] && other === seats[1]));
    const byesThen = (entrant: number) => (history[entrant]?.byes ?? 0) + Number(entrant === byeIn(draw));
    const fewestByes = Math.min(...ranked.map(byesThen));
    let fewest = Infinity;
    for (const next of draws) {
      if (byeIn(next) < 0 || byesThen(byeIn(next)) === fewestByes)
        fewest = Math.min(fewest, next.filter(isRepeat).length);
      if (fewest === 0) break;
    }
    return fewest;
  };
  const faults: ((draw: Draw, order: number) => number)[] = [
    byesOf,
    (draw) => draw.filter((seats) => meetingsOf(seats) > 0).length,
    (draw) => draw.reduce((total, seats) => total + meetingsOf(seats), 0),
    (draw) => history[byeIn(draw)]?.unplayed ?? 0,
    (draw) => -ranked.indexOf(byeIn(draw)),
    repeatsAfter,
    (_, order) => order,
  ];
  let left = draws;
  const used = RULES.filter((_, rule) => {
    const counts = left.map(faults[rule]!);
    const least = Math.min(...counts);
    left = left.filter((_, index) => counts[index] === least);
    return left.length < counts.length;
  });
  return { draw: left[0]!, used };
}
