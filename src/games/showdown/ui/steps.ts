/** A recipe's rules in sentences. The first three also introduce the game. */
import type { KeyUnder } from "../../../engine/language-key.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatCount, formatNumber } from "../../../foundry/text/numbers.js";
import { facesText, faceText, type Shown } from "./text.js";

const step = (key: KeyUnder<"TAVERN.showdown.Rule">, args?: Record<string, string>): string =>
  localize(`TAVERN.showdown.Rule.${key}`, args);

export function stepsOf(shown: Shown): string[] {
  const { dice, throws, keep, rank, needs = [], inOrder, worth = {}, hidden, betting, faces } = shown.recipe;
  const needed = { faces: facesText(shown, needs) };
  const isSum = rank !== "patterns";
  const rolls = throws > 1 && (dice.count > 1 || keep === "any" || inOrder);
  return [
    formatCount(`TAVERN.showdown.Rule.${hidden ? "RollHidden" : "Roll"}`, dice.count),
    rolls && step(keep, { throws: formatNumber(throws) }),
    step(rank),
    needs.length > 0 && step(isSum ? "NeedsForSum" : "Needs", needed),
    betting && step("Betting"),
    rolls && inOrder && step("InOrder", needed),
    isSum && faces && step("FaceNumbers", { faces: faces.join(", "), sides: formatNumber(dice.sides) }),
    ...Object.entries(worth).map(([face, value]) =>
      step("Worth", { face: faceText(shown, Number(face)), worth: formatNumber(value) }),
    ),
    !isSum && step("Ties"),
    !isSum && faces && step("FaceOrder", { faces: faces.join(", ") }),
    betting && step("AllIn"),
    hidden && step("Lift"),
    step(needs.length > 0 ? "ShareOrNone" : "Share"),
    step("Sides", { sides: formatNumber(dice.sides) }),
  ].filter((line) => typeof line === "string");
}
