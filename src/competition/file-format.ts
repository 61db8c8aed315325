/** A league or a tournament as a file, to be carried to another world. */
import * as v from "valibot";
import type { LanguageKey } from "../engine/language-key.js";
import { refuse, type Refusal } from "../engine/message.js";
import { coinageSchema, type Coinage } from "../money/coinage.js";
import { holderOf } from "../money/holder.js";
import { at, range } from "../util/lists.js";
import { wholeUpTo } from "../util/schemas.js";
import { truncateName } from "../util/truncate-name.js";
import { competitionSchema, type Competition } from "./competition.js";
import { storablePortrait, type Competitor } from "./competitor.js";
import { importProblem } from "./import-checks.js";
import { isOnlyAName, plainName } from "./namesakes.js";

const MARK = "tavern-gambit";
const FORMAT = 1;
/** Twice the largest that can be exported, even re-saved as UTF-16. */
export const MAX_FILE_BYTES = 4_000_000;

const headerSchema = v.object({
  module: v.literal(MARK),
  format: wholeUpTo(Number.MAX_SAFE_INTEGER, 1),
  competition: v.optional(v.unknown()),
  coinage: v.fallback(v.optional(coinageSchema), undefined),
});

/** `exportedCoinage` is what its amounts meant in the world that it came from, if the file says. */
export type Imported = Competition & { exportedCoinage?: Coinage };

export function toFile(competition: Competition, coinage?: Coinage): string {
  return `${JSON.stringify({ module: MARK, format: FORMAT, competition, coinage }, null, 2)}\n`;
}

const LIMIT_KEYS: Partial<Record<string, LanguageKey>> = {
  max_length: "TAVERN.Competition.Refused.TooLong",
  max_value: "TAVERN.Competition.Refused.TooHigh",
};

/** Names the limit when a list, a text or a number is past one. */
function refusalFor(issue: v.BaseIssue<unknown>): Refusal {
  const detail = v.getDotPath(issue) ?? "competition";
  const key = LIMIT_KEYS[issue.type];
  if (!key || typeof issue.requirement !== "number") return refuse("TAVERN.Competition.Refused.Damaged", { detail });
  return refuse(key, { detail, max: issue.requirement });
}

export function fromFile(text: string): Imported | Refusal {
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) return refuse("TAVERN.Competition.Refused.NotJson");
  const header = v.safeParse(headerSchema, json.output);
  if (!header.success) return refuse("TAVERN.Competition.Refused.NotOurs");
  if (header.output.format > FORMAT) return refuse("TAVERN.Competition.Refused.Newer");
  const read = v.safeParse(competitionSchema, header.output.competition, { abortEarly: true });
  if (!read.success) return refusalFor(read.issues[0]);
  const { coinage } = header.output;
  return importProblem(read.output) ?? { ...read.output, ...(coinage && { exportedCoinage: coinage }) };
}

/** An actor of the world that is being imported into, or one of its users without an actor. */
export interface Candidate extends Pick<Competitor, "name" | "img" | "user" | "actor"> {
  /** Where it differs from the token's `name`. A file may have either. */
  sheetName?: string;
}

export function isCalled({ name, sheetName }: Pick<Candidate, "name" | "sheetName">, called: string): boolean {
  return [name, sheetName ?? name].map(plainName).includes(plainName(called));
}

function likeliest(competitor: Competitor, candidates: Candidate[]): Candidate | undefined {
  if (isOnlyAName(competitor)) return undefined;
  const ofKind = candidates.filter(({ actor }) => (actor === null) === (competitor.actor === null));
  const namesakes = ofKind.filter((candidate) => isCalled(candidate, competitor.name));
  // An actor can keep its id through a compendium and become someone else, which a user cannot.
  const same = (competitor.actor === null ? ofKind : namesakes).find((one) => holderOf(one) === holderOf(competitor));
  return same ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

/**
 * By competitor, the actor that is plainly them: the same uuid and name, or else the only one of that name.
 * A player with no character is matched to a user likewise.
 */
export function matchActors(competitors: Competitor[], candidates: Candidate[]): (Candidate | undefined)[] {
  const found = competitors.map((competitor) => likeliest(competitor, candidates));
  return found.map((one, index) => {
    const isContested = found.some((other, place) => other === one && place !== index);
    return one && isContested && holderOf(one) !== holderOf(at(competitors, index)) ? undefined : one;
  });
}

/** An actor and a player each go to one competitor only: the first in `order` who was given them. */
function unshared(actors: (Candidate | undefined)[], order: number[]): (Candidate | undefined)[] {
  const isFirst = (index: number, part: "actor" | "user"): boolean =>
    order.find((other) => actors[other]?.[part] === actors[index]?.[part]) === index;
  return actors.map((one, index) =>
    one && isFirst(index, one.actor === null ? "user" : "actor")
      ? { ...one, user: isFirst(index, "user") ? one.user : null }
      : undefined,
  );
}

/** Competitors by their place in the list, those who still play first. */
function byClaim(competition: Competition): number[] {
  const hasLeft =
    competition.kind === "league"
      ? competition.members.map(({ retired }) => retired)
      : competition.entrants.map(({ withdrawn }) => withdrawn);
  return range(hasLeft.length).sort((a, b) => Number(hasLeft[a]) - Number(hasLeft[b]));
}

/** The competition as it enters a world. Whoever has no actor or user there becomes an NPC by name, and open challenges lapse. */
export function forThisWorld(competition: Competition, id: string, actors: (Candidate | undefined)[]): Competition {
  const homes = unshared(actors, byClaim(competition));
  const moved = <T extends Competitor>(competitor: T, index: number): T => {
    const { actor = null, user = null, img = competitor.actor === null ? competitor.img : null } = homes[index] ?? {};
    // The file's name may be the sheet's, which players would see if the actor were deleted.
    const name = truncateName(homes[index]?.name ?? competitor.name);
    return { ...competitor, name, actor, user, img: storablePortrait(img) };
  };
  if (competition.kind === "league")
    return { ...competition, id, members: competition.members.map(moved), challenges: [] };
  const entrants = competition.entrants.map(moved).map((entrant, index) => {
    // A player with no character holds chips, but has no sheet for coin.
    if (entrant.actor === null)
      return { ...entrant, holder: entrant.user !== null && competition.money === "chips" ? holderOf(entrant) : null };
    // A player's second character still has a sheet, and so has an NPC who paid from theirs.
    const hasPurse =
      (actors[index]?.user ?? null) !== null || (competition.money === "coin" && entrant.holder !== null);
    return { ...entrant, holder: hasPurse ? entrant.actor : null };
  });
  return { ...competition, id, entrants };
}
