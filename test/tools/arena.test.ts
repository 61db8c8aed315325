import { expect, test } from "vitest";
import "../../src/core.js";
import { uiFor } from "../../src/ui/board/game-uis.js";
import { filled } from "../../src/util/lists.js";
import type { Contest } from "../../tools/arena/contest.js";
import { npc } from "../../tools/arena/duel.js";
import { leadAtTable, playDeal } from "../../tools/arena/table.js";

const contests = Object.values(
  import.meta.glob<Contest | Contest[]>("../../tools/arena/games/*/contest.ts", { eager: true, import: "contest" }),
).flat();

test.each(contests)("the arena plays $terms.game on the lobby's terms, with five policies", (contest) => {
  expect(contest.terms.options).toEqual(uiFor({ game: contest.terms.game }).presets.short);
  const policies = Object.values(contest.policies);
  expect(policies.length).toBeGreaterThanOrEqual(5);
  for (const policy of policies) expect(playDeal(contest, filled(2, npc("novice")).with(0, policy), 1).pot).toBe(0);
});

test.each(contests)("rotating the seats at $terms.game leaves equal players no lead at all", (contest) => {
  const { mean, margin } = leadAtTable(contest, 3, npc("novice"), npc("novice"), 2);
  expect([mean, margin]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});
