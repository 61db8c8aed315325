import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { at, clockwise, sum } from "../../util/lists.js";
import { countFace, legalBids, type LiarsOptions } from "./bids.js";
import type { Cup, LiarsBoard } from "./rules.js";

/** One die: whose cup it is in, its place there, and its face. */
interface Seen {
  owner: number;
  die: number;
  face: number;
}

export const cheats: CheatRules<LiarsOptions, LiarsBoard, Cup[], Cup, Seen> = {
  cheat: {
    kind: "glimpse",
    // Looks into the cup of whoever made the last bid, or else of the next rival with a die that it has not seen.
    look({ board, secrets, seats }, seat, random, earlier) {
      if (!secrets?.[seat]?.length) return undefined;
      const unseenOf = (owner: number): Seen[] =>
        at(secrets, owner)
          .map((face, die) => ({ owner, die, face }))
          .filter(({ die }) => !earlier.some((one) => one.owner === owner && one.die === die));
      const rivals = clockwise(seats, seat).filter((other) => other !== seat && unseenOf(other).length > 0);
      const other = rivals.find((rival) => rival === board.bids.at(-1)?.seat) ?? rivals[0];
      if (other === undefined) return undefined;
      const unseen = unseenOf(other);
      const seen = at(unseen, Math.floor(random() * unseen.length));
      return {
        seen,
        told: { key: "TAVERN.liars-dice.Cheat.Seen", args: { other }, dice: { sides: 6, faces: [seen.face] } },
      };
    },
    exploit({ board, own, options }, seen, honest) {
      const last = board.bids.at(-1);
      if (!last) return honest;
      const known = [...(own ?? []), seen.face];
      const inPlay = sum(board.diceLeft);
      if (countFace(known, last.face, options) + inPlay - known.length < last.quantity) return { type: "call" };
      const raises = legalBids(last, inPlay, options);
      const sure = raises.find(({ quantity, face }) => countFace(known, face, options) >= quantity);
      const mustRaise = honest.type === "call" && countFace(known, last.face, options) >= last.quantity;
      const raise = sure ?? (mustRaise ? raises[0] : undefined);
      return raise ? { type: "bid", ...raise } : honest;
    },
  },
  tell: {
    subject({ bids, round, diceLeft }, reader) {
      const seat = bids.at(-1)?.seat;
      return seat === undefined || seat === reader || diceLeft[reader] === 0
        ? undefined
        : { seat, occasion: `round ${round}` };
    },
    // A bluff claims more than the bidder's own dice and a fair share of the others would give.
    isBluff({ board, secrets, options }) {
      const { seat, quantity, face } = at(board.bids, board.bids.length - 1);
      const cup = secrets?.[seat] ?? [];
      const fairShare = (sum(board.diceLeft) - cup.length) / (options.wildOnes ? 3 : 6);
      return quantity > countFace(cup, face, options) + Math.round(fairShare);
    },
  },
};
