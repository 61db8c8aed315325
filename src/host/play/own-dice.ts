/** Decides which dice the host leaves for a player to roll. It needs nothing from a game but its rules. */
import { roll, seatView } from "../../engine/match.js";
import { isRefusal } from "../../engine/message.js";
import type { DiceWait, Match } from "../../engine/state.js";
import { isRacing, waitingFor } from "../../engine/view.js";
import type { Table } from "../../table/model/table.js";
import { facesOf, sum } from "../../util/lists.js";
import { tryRead } from "../../util/try-read.js";
import type { HostContext } from "../context.js";

/** Six d100. Nobody rolls more by hand, and each face is tried below. */
const MAX_FACES = 600;

/** The seats whose players roll their own dice, and are there to do so. */
export function seatsWithOwnDice(ctx: HostContext, { seats }: Table): number[] {
  return seats.flatMap(({ user, standIn }, seat) =>
    user !== null && !standIn && ctx.rollsOwnDice(user) && ctx.people.user(user)?.active ? seat : [],
  );
}

function afterRoll(match: Match, faces: number[]): Match | undefined {
  const rolled = roll(match, faces);
  return isRefusal(rolled) ? undefined : rolled;
}

/** Whether every face of every die would look different to this seat, so that rolling them gives nothing away. */
function showsEveryFace(match: Match, seat: number, sides: number[]): boolean {
  const ones = sides.map(() => 1);
  return sides.every((count, die) => {
    const sights = facesOf(count).map((face) => {
      const rolled = afterRoll(match, ones.with(die, face));
      return rolled && tryRead(() => JSON.stringify(seatView(rolled, seat)));
    });
    return new Set(sights).size === count;
  });
}

/**
 * Some of a seat's dice stay with the host: hidden ones that the seat may not see, and ones that start a game's own
 * timer, which would run while the player's hands were still on the dice.
 */
export function canPlayerRoll(match: Match, { seat, sides, secret }: DiceWait): boolean {
  if (seat === null || sum(sides) > MAX_FACES) return false;
  const ones = sides.map(() => 1);
  const rolled = afterRoll(match, ones);
  if (!rolled || isRacing(waitingFor(rolled))) return false;
  return !secret || showsEveryFace(match, seat, sides);
}
