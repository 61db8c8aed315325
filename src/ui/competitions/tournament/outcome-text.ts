/** What the GM is told before a result is set without play: every point that it gives. */
import { pairingAt } from "../../../competition/tournament/running.js";
import { creditsIn, type RoundCredit } from "../../../competition/tournament/standings.js";
import {
  unplayedFixtures,
  type Fixture,
  type Outcome,
  type Tournament,
} from "../../../competition/tournament/tournament.js";
import { at, sum } from "../../../util/lists.js";
import { competitionText } from "../competition-text.js";

interface Side {
  name: string;
  credits: RoundCredit[];
  points: number;
}

export function creditsText(credits: RoundCredit[]): string {
  return credits.map(({ reason, points }) => `${competitionText(`Credit.${reason}`)} +${points}`).join(", ");
}

/** By seat, what an outcome gives. */
function sidesWith(tournament: Tournament, fixture: Fixture, outcome: Outcome): Side[] {
  const pairing = pairingAt(tournament, fixture);
  if (!pairing) return [];
  return pairing.seats.map((entrant, seat) => {
    const credits = creditsIn({ ...pairing, outcome }, seat, fixture.round, tournament.bonuses);
    return { name: at(tournament.entrants, entrant).name, credits, points: sum(credits.map(({ points }) => points)) };
  });
}

function pointsText({ name: seat, credits, points }: Side): string {
  return competitionText(points > 0 ? "Outcome.Points" : "Outcome.NoPoints", {
    seat,
    points,
    earned: creditsText(credits),
  });
}

/** Sentences for the result, each side's points, and the points that they replace. */
export function outcomeText(tournament: Tournament, fixture: Fixture, outcome: Outcome): string[] {
  const sides = sidesWith(tournament, fixture, outcome);
  const each = (counts: number[]): string => sides.map(({ name }, seat) => `${name} ${at(counts, seat)}`).join(", ");
  const result =
    outcome.kind === "played"
      ? [competitionText("Outcome.Played", { hands: each(outcome.handsWon), rolled: each(outcome.diceRolled) })]
      : sides
          .filter((_, seat) => outcome.gaveUp[seat])
          .map(({ name }) => competitionText("Outcome.Forfeit", { seat: name }));
  const earlier = pairingAt(tournament, fixture)?.outcome;
  const before = earlier && each(sidesWith(tournament, fixture, earlier).map(({ points }) => points));
  return [...result, ...sides.map(pointsText), ...(before ? [competitionText("Outcome.Replaces", { before })] : [])];
}

/** The points that an entrant's withdrawal gives to the opponent in their unfinished match. */
export function withdrawalText(tournament: Tournament, entrant: number): string[] {
  return unplayedFixtures(tournament).flatMap((fixture) => {
    const gaveUp = pairingAt(tournament, fixture)?.seats.map((seat) => seat === entrant) ?? [];
    if (!gaveUp.includes(true)) return [];
    return pointsText(at(sidesWith(tournament, fixture, { kind: "forfeit", gaveUp }), gaveUp.indexOf(false)));
  });
}
