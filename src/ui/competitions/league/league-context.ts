import { acceptChallenge, sidesOf } from "../../../competition/league/challenges.js";
import { activeMembers, isEngaged, ladderOf, type Ladder } from "../../../competition/league/ladder.js";
import { TIERS, type Challenge, type League, type Member, type Tier } from "../../../competition/league/league.js";
import { memberOf } from "../../../competition/league/membership.js";
import type { Portrait } from "../../../engine/contracts/game-ui.js";
import { isRefusal } from "../../../engine/message.js";
import { money } from "../../../foundry/text/money.js";
import { formatCount } from "../../../foundry/text/numbers.js";
import { portrait } from "../../../foundry/text/table-terms.js";
import { at } from "../../../util/lists.js";
import { MAX_NAME_LENGTH } from "../../../util/schemas.js";
import type { SelectContext, SelectOption } from "../../framework/forms.js";
import { competitionSelect, competitionText } from "../competition-text.js";
import { entrantOptions } from "../entrant-choices.js";
import { tableOfMatch } from "../find-competition.js";
import { describeTiers, recordText, type TierContext } from "./ladder.js";

interface ChallengeContext {
  id: string;
  promotion: boolean;
  lapsed: boolean;
  text: string;
  terms: string;
  waiting: string | false;
  table: string | undefined;
  seated: boolean;
  mayAccept: boolean;
  mayOpen: boolean;
  /** The label of the button that declines it or calls it off. */
  refusal: string | false;
}

interface ViewerContext extends Portrait {
  id: string;
  rank: string;
  engaged: boolean;
  value: SelectContext;
}

export interface LeagueContext {
  terms: string[];
  tiers: TierContext[];
  viewer: ViewerContext | undefined;
  challenges: ChallengeContext[];
  recent: { text: string; promotion: boolean }[];
  played: string;
  treasury: string;
  mayDelete: boolean;
  gmControls: { actedFor: SelectContext; entrants: SelectOption[]; maxLength: number } | false;
}

const mayActFor = ({ user }: Member): boolean => game.user.isGM || user === game.user.id;

function describeChallenge(league: League, challenge: Challenge): ChallengeContext {
  const { id, promotion, accepted, value } = challenge;
  const sides = sidesOf(league, challenge);
  const [challenger, defender] = [at(sides, 0), at(sides, 1)];
  const table = tableOfMatch(league, id);
  const lapsed = !accepted && isRefusal(acceptChallenge(league, challenge));
  const awaited = defender.user === null ? "League.AwaitsGM" : "League.Awaits";
  return {
    id,
    promotion,
    lapsed,
    text: competitionText("League.Challenges", { seat: challenger.name, other: defender.name }),
    terms: competitionText(`Value.${value}`),
    waiting:
      !lapsed && !mayActFor(defender) && table === undefined && competitionText(awaited, { seat: defender.name }),
    table,
    seated: sides.some(({ user }) => user === game.user.id),
    mayAccept: !accepted && !lapsed && mayActFor(defender),
    mayOpen: accepted && table === undefined && mayActFor(defender),
    refusal:
      table === undefined &&
      sides.some(mayActFor) &&
      competitionText(mayActFor(defender) && !accepted ? "League.Decline" : "League.CallOff"),
  };
}

function describeViewer(league: League, ladder: Ladder, viewer: Member, value: Tier | undefined): ViewerContext {
  const place = ladder[viewer.tier].indexOf(viewer) + 1;
  return {
    ...portrait(viewer),
    id: viewer.id,
    rank: competitionText("League.Standing", {
      place,
      tier: competitionText(`Tier.${viewer.tier}`),
      record: recordText(viewer.record),
    }),
    engaged: isEngaged(league, viewer.id),
    value: competitionSelect("Value", TIERS, value ?? viewer.tier),
  };
}

/** `viewer` is the member for whom this user challenges, and `value` the coin they have picked, if any. */
export function describeLeague(league: League, viewer: Member | undefined, value: Tier | undefined): LeagueContext {
  const ladder = ladderOf(league);
  const members = activeMembers(league);
  const nameOf = (id: string): string => memberOf(league, id)?.name ?? "";
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return {
    terms: [
      competitionText("League.BuyIn", { coin: league.buyIn }, league),
      competitionText("League.Upkeep", { cut: league.upkeep }),
      competitionText(`Ranking.${league.ranking}`),
      formatCount("TAVERN.Hall.Members", members.length),
    ],
    tiers: describeTiers(league, ladder, viewer),
    viewer: viewer && describeViewer(league, ladder, viewer, value),
    // The user's own come first, then those that they may answer, so that their buttons are in sight.
    challenges: league.challenges
      .map((challenge) => describeChallenge(league, challenge))
      .sort((a, b) => Number(b.seated) - Number(a.seated) || Number(b.mayAccept) - Number(a.mayAccept)),
    recent: league.recent.map(({ winner, loser, hands: [won, lost], promotion }) => ({
      text: competitionText("League.Beat", { seat: nameOf(winner), other: nameOf(loser), won, lost }),
      promotion,
    })),
    played: formatCount("TAVERN.Hall.League.Played", league.played),
    treasury: money(league.treasury, league),
    mayDelete: game.user.isGM,
    gmControls: game.user.isGM && {
      actedFor: {
        options: members
          .toSorted((a, b) => compare(a.name, b.name))
          .map(({ id, name }) => ({ value: id, label: name })),
        selected: viewer?.id,
      },
      entrants: entrantOptions(members),
      maxLength: MAX_NAME_LENGTH,
    },
  };
}
