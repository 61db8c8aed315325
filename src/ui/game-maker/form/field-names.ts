/** What the form calls each of its fields, on its label and in a refusal. */
import { uncheckedKey } from "../../../engine/language-key.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatNumber } from "../../../foundry/text/numbers.js";

const counted = (index: string): string => formatNumber(Number(index) + 1);

export function fieldLabel(path: string): string {
  const parts = path.split(".");
  const [first = "", second = ""] = parts;
  if (first === "faces" && second) return localize("TAVERN.Maker.Field.oneFace", { face: counted(second) });
  if (first === "needs" && second) return localize("TAVERN.Maker.Field.oneNeed", { number: counted(second) });
  if (first === "worth" && second) return localize("TAVERN.Maker.Field.oneWorth", { face: second });
  const last = parts.at(-1);
  if (first === "bets" && last === "name") return localize("TAVERN.Maker.Field.betName");
  if (first === "goal" && last === "kind") return localize("TAVERN.Maker.Field.goal");
  if (last !== "kind") return localize(uncheckedKey(`TAVERN.Maker.Field.${last}`));
  if (parts.at(-2) !== "0") return localize("TAVERN.Maker.Field.and");
  return first === "bets" ? localize("TAVERN.Maker.Field.when") : fieldLabel(first);
}

/** The label, with where to find it if the form has several like it. */
export function fieldName(path: string): string {
  const field = fieldLabel(path);
  const [first = "", index, , payout] = path.split(".");
  if (index === undefined) return field;
  if (first === "bets") {
    const place = { field, bet: counted(index), payout: counted(payout ?? "0") };
    return localize(`TAVERN.Maker.Place.${Number(payout) > 0 ? "Payout" : "Bet"}`, place);
  }
  const isCondition = first === "bust" || first === "wipe";
  return isCondition ? localize("TAVERN.Maker.Place.Under", { field, heading: fieldLabel(first) }) : field;
}
