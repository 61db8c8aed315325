import type { CheatRules } from "../../engine/contracts/cheat-rules.js";
import { at } from "../../util/lists.js";
import { safestFirst, tally, type Nature } from "./coins.js";
import { seatOf, snatchOf, type CutpurseBoard, type CutpurseOptions } from "./rules.js";

const COINS_SEEN = 3;

export type SeenCoins = { coin: number; nature: Nature }[];

export const cheats: CheatRules<CutpurseOptions, CutpurseBoard, Nature[], never, SeenCoins> = {
  cheat: {
    kind: "glimpse",
    // The three that look the most doubtful and have not been seen, in the cheat's own handful.
    look({ board: { hand, turn }, secrets, seats }, seat, _random, earlier) {
      if (!hand || !secrets || seatOf(turn, seats) !== seat) return undefined;
      const seen = safestFirst(hand.looks)
        .filter((coin) => !earlier.flat().some((one) => one.coin === coin))
        .slice(-COINS_SEEN)
        .map((coin) => ({ coin, nature: at(secrets, coin) }));
      if (seen.length === 0) return undefined;
      return { seen, told: { key: "TAVERN.cutpurses-hand.Cheat.Seen", args: tally(seen.map(({ nature }) => nature)) } };
    },
    exploit({ board: { hand } }, seen, honest) {
      if (!hand || !Array.isArray(honest.coins)) return honest;
      const gold = seen.filter(({ nature }) => nature === "gold").map(({ coin }) => coin);
      const picked: unknown[] = honest.coins;
      const unseen = safestFirst(hand.looks).filter(
        (coin) => picked.includes(coin) && !seen.some((one) => one.coin === coin),
      );
      return snatchOf([...gold, ...unseen].slice(0, hand.limit ?? 0));
    },
  },
};
