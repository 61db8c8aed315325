import { describe, it } from "vitest";
import { auditMatch, PROBED_SHARE } from "../../tools/audit/audit-match.js";
import { setupsOf } from "../../tools/audit/setups.js";
import { GAMES } from "../support/games.js";
import { ALLOWANCES } from "../support/random-play/allowances.js";
import { samples } from "../support/samples.js";

for (const game of GAMES) {
  describe(`random play of ${game.id} breaks no claim`, () => {
    setupsOf(game).forEach((setup, seed) => {
      const purses = setup.purses ? "nearly empty purses" : "no purses";
      it(`${setup.seats} seats, stake ${setup.stake}, ${purses}, ${JSON.stringify(setup.options)}`, () => {
        auditMatch({
          setup,
          seed,
          allowances: ALLOWANCES[game.recipe?.family ?? game.id],
          probedShare: samples(0.05, PROBED_SHARE),
        });
      });
    });
  });
}
