/** Writes out the rules of any race. */
import type { RaceRecipe, Range, ThrowTest } from "../../../engine/contracts/recipe.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { dealerTotalOf, goalOf } from "../chances.js";

function rangeText([least, most]: Range, highest: number): string {
  const args = { least: formatNumber(least), most: formatNumber(most) };
  if (least === most || least === highest) return args.least;
  return localize(`TAVERN.race.Test.${most >= highest ? "OrMore" : "Range"}`, args);
}

/** Such as "a total of 7 and any die showing 1". */
function testText({ dice, faces }: RaceRecipe, { sum, parity, face, count, alike }: ThrowTest): string {
  const named = face === undefined ? "" : (faces?.[face - 1] ?? formatNumber(face));
  const parts = [
    sum && localize("TAVERN.race.Test.Sum", { range: rangeText(sum, dice.count * dice.sides) }),
    parity && localize(`TAVERN.race.Test.${parity}`),
    named && !count && localize("TAVERN.race.Test.Face", { face: named }),
    count && localize("TAVERN.race.Test.Count", { face: named, range: rangeText(count, dice.count) }),
    alike && localize("TAVERN.race.Test.Alike", { range: rangeText(alike, dice.count) }),
  ].flatMap((part) => part || []);
  return parts.length > 0 ? game.i18n.getListFormatter().format(parts) : localize("TAVERN.race.Test.Any");
}

export function stepsOf(recipe: RaceRecipe): string[] {
  const { dice, faces, bust, wipe } = recipe;
  const args = {
    count: formatNumber(dice.count),
    sides: formatNumber(dice.sides),
    goal: formatNumber(goalOf(recipe)),
    total: formatNumber(dealerTotalOf(recipe)),
  };
  const step = (key: KeyUnder<"TAVERN.race.Written">): string => localize(`TAVERN.race.Written.${key}`, args);
  const loss = (key: "Bust" | "Wipe" | "BustOnce", test: ThrowTest | undefined): string[] =>
    test ? [localize(`TAVERN.race.Written.${key}`, { test: testText(recipe, test) })] : [];
  const named = faces ? [localize("TAVERN.race.Written.Faces", { ...args, faces: faces.join(", ") })] : [];
  if ("first" in recipe.goal)
    return [step("Roll"), step("Bank"), ...loss("Bust", bust), ...loss("Wipe", wipe), ...named];
  const busts = [...loss("BustOnce", bust), ...loss("BustOnce", wipe)];
  return dealerTotalOf(recipe)
    ? [step("BetAndRoll"), step("Stand"), step("Dealer"), ...busts, step("Settle"), step("Again"), ...named]
    : [step("Roll"), step("Stand"), step("Highest"), ...busts, ...named];
}
