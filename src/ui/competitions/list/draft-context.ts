import { RATIO_FROM, type Tier } from "../../../competition/league/league.js";
import { tierAt } from "../../../competition/league/membership.js";
import { isRoundRobin, roundsForAll } from "../../../competition/tournament/pairing.js";
import { BONUS_POINTS, BONUSES, type Bonus } from "../../../competition/tournament/points.js";
import { MAX_OWN_BONUSES } from "../../../competition/tournament/tournament.js";
import type { Portrait } from "../../../engine/contracts/game-ui.js";
import { sheetCurrency } from "../../../foundry/coins/sheet-currency.js";
import { impliedCoin } from "../../../foundry/text/money.js";
import { portrait } from "../../../foundry/text/table-terms.js";
import { VALUES } from "../../../games/drakes-gambit/wagers.js";
import { MAX_NAME_LENGTH } from "../../../util/schemas.js";
import type { AmountField, SelectContext, SelectOption } from "../../framework/forms.js";
import { describeClash, type ClashContext } from "../clash-context.js";
import { competitionSelect, competitionText } from "../competition-text.js";
import { entrantOptions } from "../entrant-choices.js";
import type { CompetitionDraft } from "./competition-draft.js";

interface RosterRow extends Portrait {
  key: string;
  id: string;
  label: string;
  place: number;
  isPlayer: boolean;
  tier?: Tier;
  tierName?: string;
}

export interface DraftContext {
  fields: CompetitionDraft["fields"];
  isLeague: boolean;
  /** The prefix of this kind's language keys. */
  text: string;
  maxLength: number;
  money: SelectContext;
  price: AmountField;
  ranking: SelectContext;
  rankingAdvice: string;
  value: SelectContext;
  pairingAdvice: string;
  bonuses: { id: Bonus; label: string; hint: string; chosen: boolean }[];
  ownBonuses: CompetitionDraft["ownBonuses"];
  mayAddBonus: boolean;
  count: string;
  entrants: SelectOption[];
  clash: ClashContext | undefined;
  roster: RosterRow[];
}

function pairingAdvice({ roster: { length: entrants }, length }: CompetitionDraft): string {
  if (entrants < 2 || length === undefined) return competitionText("Draft.LengthHint");
  const needed = roundsForAll(entrants);
  if (!isRoundRobin(entrants, length)) return competitionText("Draft.Swiss", { needed });
  return competitionText(length === needed ? "Draft.RoundRobin" : "Draft.RoundRobinAgain", { needed });
}

function describeRoster({ kind, roster }: CompetitionDraft): RosterRow[] {
  return roster.map((choice, index) => ({
    ...portrait(choice),
    key: choice.key,
    id: choice.request.id,
    label: choice.name,
    place: index + 1,
    isPlayer: choice.user !== null,
    ...(kind === "league" && {
      tier: tierAt(index, roster.length),
      tierName: competitionText(`Tier.${tierAt(index, roster.length)}`),
    }),
  }));
}

export function describeDraft(draft: CompetitionDraft): DraftContext {
  const { kind, fields, money, roster, clash } = draft;
  return {
    fields,
    isLeague: kind === "league",
    text: `TAVERN.Hall.Draft.${kind}`,
    maxLength: MAX_NAME_LENGTH,
    money: competitionSelect("Money", sheetCurrency() ? ["coin", "chips"] : ["chips"], money),
    price: {
      name: "price",
      label: `TAVERN.Hall.Draft.${kind}.Price`,
      typed: fields.price,
      coin: impliedCoin(fields.price, money),
    },
    ranking: competitionSelect("Ranking", ["wins", "ratio"], fields.ranking),
    rankingAdvice: competitionText("Draft.RankingHint", { count: RATIO_FROM }),
    value: competitionSelect("Value", VALUES, fields.value),
    pairingAdvice: pairingAdvice(draft),
    bonuses: BONUSES.map((id) => ({
      id,
      label: `${competitionText(`Credit.${id}`)} +${BONUS_POINTS[id]}`,
      hint: competitionText(`Bonus.${id}`),
      chosen: draft.bonuses.has(id),
    })),
    ownBonuses: draft.ownBonuses,
    mayAddBonus: draft.ownBonuses.length < MAX_OWN_BONUSES,
    count: competitionText("Draft.Count", { count: roster.length, max: draft.capacity }),
    entrants: entrantOptions(roster),
    clash: clash && describeClash(clash),
    roster: describeRoster(draft),
  };
}
