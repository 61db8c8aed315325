import type { Contest, Figure } from "../../contest.js";
import { duel, npc, type Terms } from "../../duel.js";
import { exactly } from "../../estimate.js";
import { bestResponse, type Response } from "./best-response.js";
import { blindJumper } from "./blind-jumper.js";
import { counter } from "./counter.js";
import { literalist, type Ties } from "./literalist.js";
import { sweptPolicy } from "./swept-policy.js";

const terms: Terms = { game: "liars-dice", stake: 10, options: { dice: 5 } };

let response: Response | undefined;
const againstMaster = (): Response => (response ??= bestResponse(sweptPolicy(npc("master"))));

function againstLiteralist(ties: Ties, pairs: number): Figure {
  return {
    title: `Five dice: master's wins against the likeliest call or bid (the ${ties} of equal bids)`,
    unit: "share",
    target: { atLeast: 0.7 },
    measure: () => duel(terms, npc("master"), literalist(ties), pairs).wins,
  };
}

export const contest: Contest = {
  terms: { ...terms, options: { dice: 3 } },
  method: {
    2: { master: 300, regular: 200, policy: 100, seats: 1000 },
    4: { master: 100, regular: 100, policy: 40, seats: 600 },
    6: { master: 50, regular: 80, policy: 30, seats: 400 },
  },
  policies: {
    "the likeliest call or bid, the lowest of equals": literalist("lowest"),
    "the likeliest call or bid, the highest of equals": literalist("highest"),
    "call any bid above the expected count": counter(0),
    "call a bid more than one above the expected count": counter(1),
    "always call": counter(-Infinity),
  },
  duels: [
    {
      title: "One die: wins of a best response to the master",
      unit: "share",
      target: { atMost: 0.52 },
      measure: () => exactly(againstMaster().overall),
    },
    {
      title: "One die: the same when it opens (4/9 against perfect play)",
      unit: "share",
      measure: () => exactly(againstMaster().opening),
    },
    againstLiteralist("lowest", 150),
    againstLiteralist("highest", 400),
    {
      title: "Five dice: master's wins against a regular who jumps blind to two of any face",
      unit: "share",
      measure: () => duel(terms, npc("master"), blindJumper, 100).wins,
    },
  ],
};
