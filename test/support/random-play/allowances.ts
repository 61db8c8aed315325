import type { Allowances } from "../../../tools/audit/allowances.js";

/** By the id of a built-in game, or of a family. */
export const ALLOWANCES: Record<string, Allowances> = {
  "cutpurses-hand": {
    alikeFaces: [
      [1, 2, 3, 4, 5],
      [6, 7, 8, 9, 10, 11, 12, 13],
      [14, 15, 16, 17, 18, 19, 20],
    ],
    hiddenFromRoller: true,
    sampledMoves: ["snatch"],
  },
  refereed: { openMoves: true, sampledMoves: ["bet"] },
  wager: { openMoves: true, sampledMoves: ["bet"] },
  race: { openMoves: true, sampledMoves: ["bet"] },
  "drakes-gambit": { sampledMoves: ["declare"] },
  // A move may leave out the dice that lock by themselves.
  showdown: { sampledMoves: ["keep"] },
};
