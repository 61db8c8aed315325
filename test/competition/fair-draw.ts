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

export const RULES = ["second bye", "repeats", "earlier meetings", "unplayed points", "low bye", "top down"];

/** The next round's fair draw, for a tournament without bonuses, and which rules ruled another draw out. */
export function fairDraw(cup: Tournament): { draw: Draw; used: string[] } {
  const history = historyOf(cup);
  const ranked = [...cup.entrants.keys()]
    .filter((entrant) => !cup.entrants[entrant]!.withdrawn)
    .sort((a, b) => history[b]!.points - history[a]!.points || a - b);
  let left = everyDraw(ranked).map((draw, order) => {
    const bye = draw.find((seats) => seats.length === 1)?.[0] ?? -1;
    const meetings = draw.map(([one, other]) => (other === undefined ? 0 : history[one!]!.met[other]!));
    const faults = [
      history[bye]?.byes ?? 0,
      meetings.filter((count) => count > 0).length,
      meetings.reduce((total, count) => total + count, 0),
      history[bye]?.unplayed ?? 0,
      -ranked.indexOf(bye),
      order,
    ];
    return { draw, faults };
  });
  const used = RULES.filter((_, rule) => {
    const [before, least] = [left.length, Math.min(...left.map(({ faults }) => faults[rule]!))];
    left = left.filter(({ faults }) => faults[rule] === least);
    return left.length < before;
  });
  return { draw: left[0]!.draw, used };
}
