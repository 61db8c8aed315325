/** A large league with a long past. */
import { countMatch, issueChallenge } from "../../../src/competition/league/challenges.js";
import type { League } from "../../../src/competition/league/league.js";
import { foundLeague } from "../../../src/competition/league/membership.js";
import { planWeek } from "../../../src/competition/league/week.js";
import { DEFAULT_PROFILE } from "../../../src/npc/profile.js";
import { range } from "../../../src/util/lists.js";
import { timeOpenings } from "../support/openings.js";
import { order, postButton } from "../support/orders.js";
import { kB, type Benchmark } from "../support/report.js";
import { newId } from "../support/seed.js";

const MEMBERS = 200;
const MATCHES = 10_000;

/** The league's own rules pair and count every match; a coin's toss stands in for playing it. */
function oldLeague(): League {
  const members = range(MEMBERS).map((index) => {
    const [name, img] = [`Gambler number ${index}`, "portraits/sailor.svg"];
    return { id: newId(), name, img, user: null, actor: `Actor.${newId()}0000`, gambler: DEFAULT_PROFILE };
  });
  const founded = foundLeague(
    { id: newId(), name: "The Long Ladder", money: "chips", buyIn: 100, upkeep: 5, ranking: "ratio" },
    members,
  );
  if ("refused" in founded) throw new Error(founded.refused.key);
  let league = founded;
  while (league.played < MATCHES) {
    for (const pair of planWeek(league, Math.random).pairs.slice(0, MATCHES - league.played)) {
      const id = newId();
      const challenged = issueChallenge(league, { id, ...pair });
      if ("refused" in challenged) continue;
      const handsWon = Math.random() < 0.5 ? [3, 1] : [1, 3];
      league = countMatch(challenged, id, { handsWon, diceRolled: [0, 0], net: [0, 0], cut: 10 }).league;
    }
  }
  return league;
}

export const league: Benchmark = async (stage, quick) => {
  const competition = oldLeague();
  await stage.open();
  const gm = await stage.join("Gamemaster");
  await order(gm, { type: "compete", id: newId(), competition: competition.id, action: { do: "import", competition } });
  const button = await postButton(gm, "competition", competition.id);
  const stored = await gm.evaluate(() => JSON.stringify(game.settings.get("tavern-gambit", "competition0")).length);

  return [
    ...(await timeOpenings("a league of 200 members and 10,000 matches", button, ".tg-competitions", quick)),
    {
      figure: "What that league stores",
      measured: kB(stored),
      samples: "1",
      target: "< 100 kB",
      met: stored < 100_000,
    },
  ];
};
