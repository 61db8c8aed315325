/** What the downtime window shows, and how what is typed in it is read. */
import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { people } from "../../foundry/ports/people.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { impliedCoin, readAmount, typedAmount } from "../../foundry/text/money.js";
import { balanceOf } from "../../foundry/wallets/balances.js";
import { typedInEnglish } from "../../foundry/text/typed-words.js";
import { GAMES_PER_DAY, MAX_DAYS, readDowntimeSetup, type DowntimeSetup } from "../../table/downtime/downtime.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import type { AmountField, SelectContext, SelectOption } from "../framework/forms.js";
import { readNumber } from "../framework/typed-values.js";

const USUAL_DAYS = 7;
/** The budget that is suggested, in lowest stakes. */
const USUAL_BUDGET = 20;

export const draftSchema = v.object({
  actor: v.optional(v.string(), ""),
  days: v.string(),
  budget: v.string(),
  cheat: v.boolean(),
});

export type DowntimeDraft = v.InferOutput<typeof draftSchema>;

export interface DowntimeFormContext extends Pick<DowntimeDraft, "days" | "cheat"> {
  introduction: string;
  characters: SelectContext;
  /** What the chosen character has, or that they are barred. */
  characterHint: string;
  daysHint: string;
  budget: AmountField;
}

/** The players' characters, and then the other actors that do not belong to the tavern. */
function characterOptions({ house, regulars }: Tavern): SelectOption[] {
  const actors = game.actors.filter(({ uuid }) => [house, ...regulars].every(({ actor }) => actor !== uuid));
  const played = new Set(game.users.map(({ character }) => character?.uuid));
  return (["players", "actors"] as const).flatMap((group) =>
    actors
      .filter(({ uuid }) => played.has(uuid) === (group === "players"))
      .map(({ uuid, name }) => ({ value: uuid, label: name, group: localize(`TAVERN.Downtime.Group.${group}`) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
}

export function firstDraft(tavern: Tavern): DowntimeDraft {
  const budget = typedAmount(USUAL_BUDGET * Math.max(1, tavern.stakes.min), tavern.money);
  return { actor: characterOptions(tavern)[0]?.value ?? "", days: String(USUAL_DAYS), budget, cheat: false };
}

function characterHint(tavern: Tavern, actor: string): string {
  const [seat, coin] = [people.actor(actor)?.name, balanceOf(actor, tavern.money)];
  if (seat === undefined) return "";
  if (tavern.barred.includes(actor))
    return sentence({ key: "TAVERN.Tavern.Refused.Barred", args: { seat, tavern: tavern.name } });
  if (coin === undefined) return sentence({ key: "TAVERN.Refused.NoPurse", args: { seat } });
  return sentence({ key: "TAVERN.Downtime.Has", args: { coin } }, { money: tavern.money, seats: [] });
}

export function describeForm(tavern: Tavern, { actor, days, budget, cheat }: DowntimeDraft): DowntimeFormContext {
  return {
    introduction: sentence({ key: "TAVERN.Downtime.Introduction", args: { count: GAMES_PER_DAY } }),
    characters: { options: characterOptions(tavern), selected: actor },
    characterHint: characterHint(tavern, actor),
    days,
    daysHint: sentence({ key: "TAVERN.Downtime.DaysHint", args: { max: MAX_DAYS } }),
    budget: { name: "budget", label: "TAVERN.Downtime.Budget", typed: budget, coin: impliedCoin(budget, tavern.money) },
    cheat,
  };
}

export function readDraft(tavern: Tavern, { actor, cheat, ...typed }: DowntimeDraft): DowntimeSetup | Refusal {
  if (actor === "") return refuse("TAVERN.Downtime.Refused.NoCharacter");
  const days = readNumber(typedInEnglish(typed.days).replace(/(?<=\d)\s*d(?:ays?)?\.?\s*$/i, ""));
  const budget = readAmount(typed.budget, tavern.money);
  return isRefusal(budget) ? budget : readDowntimeSetup({ tavern: tavern.id, actor, days, budget, cheat });
}
