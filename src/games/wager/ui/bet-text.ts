/** A recipe's bets in words. */
import type { Chart } from "../../../engine/contracts/game-ui.js";
import type { GameRef, Range, ThrowTest, WagerBet, WagerRecipe } from "../../../engine/contracts/recipe.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { gameText } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { at, best } from "../../../util/lists.js";
import { tallyOf } from "../payouts.js";

type Row = WagerBet["pays"][number];

function text(key: KeyUnder<"TAVERN.wager.Pays">, args: Record<string, string | number> = {}): string {
  const written = Object.entries(args).map(([name, one]) => [name, typeof one === "number" ? formatNumber(one) : one]);
  return localize(`TAVERN.wager.Pays.${key}`, Object.fromEntries(written));
}

export function betName(ref: GameRef, { id, name }: WagerBet): string {
  return gameText(ref, `Bet.${id}`, name);
}

/** The one face that all of a bet's rows are about, if there is one. */
export function faceOf({ pays }: WagerBet): number | undefined {
  const { face } = at(pays, 0).when;
  return pays.every(({ when }) => when.face === face) ? face : undefined;
}

/** In round figures, and never 0% or 100% unless that is exact. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.01) return text("OneIn", { count: Math.round(1 / chance) });
  return text("Percent", { percent: chance < 1 ? Math.min(99, Math.round(100 * chance)) : 100 });
}

function oddsText({ odds: [win, per] }: Row): string {
  return win === 0 ? text("Returned") : text("Odds", { win, per });
}

/** Short enough for the cloth, such as "4 to 1" or "1–3 to 1". */
export function paysText({ pays }: WagerBet): string {
  const ratio = ({ odds: [win, per] }: Row): number => win / per;
  const [lowest, highest] = [best(pays, (row) => -ratio(row)), best(pays, ratio)];
  if (ratio(lowest) === ratio(highest)) return oddsText(highest);
  const [[least, leastPer], [win, per]] = [lowest.odds, highest.odds];
  return text(leastPer === per ? "Span" : "UpTo", { least, win, per });
}

function rangeText([least, most]: Range): string {
  return least === most ? formatNumber(least) : text("Range", { least, most });
}

function testText({ sum, parity, face, count, alike }: ThrowTest, faceName: (face: number) => string): string {
  const parts = [
    sum && text("Sum", { range: rangeText(sum) }),
    parity && text(parity),
    face && text(count ? "Count" : "Face", { face: faceName(face), range: count ? rangeText(count) : "" }),
    alike && text("Alike", { range: rangeText(alike) }),
  ];
  return parts.filter(Boolean).join(" · ") || text("Always");
}

/** Bets that differ only in their face, as on a cloth of symbols, make one group. */
function groupsOf({ bets }: WagerRecipe): WagerBet[][] {
  const groups = new Map<string, WagerBet[]>();
  for (const bet of bets) {
    const rows = bet.pays.map(({ when, odds }) => [{ ...when, face: true }, odds]);
    const isFaceAlone = faceOf(bet) && bet.pays.every(({ when }) => !when.sum && !when.parity);
    const key = JSON.stringify(isFaceAlone ? rows : bet.id);
    groups.set(key, [...(groups.get(key) ?? []), bet]);
  }
  return [...groups.values()];
}

export function betChart(recipe: WagerRecipe, ref: GameRef): Chart {
  const { odds } = tallyOf(recipe);
  const rows = groupsOf(recipe).flatMap((group) => {
    const bet = at(group, 0);
    const faceName = (face: number): string =>
      group.length > 1 ? text("OwnFace") : gameText(ref, `Face.${face}`, formatNumber(face));
    const names = group.map((one) => betName(ref, one)).join(", ");
    const chance = chanceText(at(odds, recipe.bets.indexOf(bet)).wins);
    return bet.pays.map((row, index) => ({
      cells: [
        index === 0 ? names : "",
        index === 0 ? chance : "",
        testText(row.when, faceName),
        oddsText(row).replaceAll(" ", "\u00a0"),
      ],
    }));
  });
  return { heads: (["Bet", "Chance", "When", "Pays"] as const).map((head) => text(`Head.${head}`)), rows };
}
