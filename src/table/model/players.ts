import { mapCompetitors, type Competition } from "../../competition/competition.js";
import { storablePortrait, type Competitor } from "../../competition/competitor.js";
import { truncateName } from "../../util/truncate-name.js";
import type { People } from "../ports.js";

/** Who plays a competitor now: a league knows a character, and the GM can give that character to someone else. */
export function playerOf(people: People, { user, actor }: Pick<Competitor, "user" | "actor">): string | undefined {
  if (actor === null) return user ?? undefined;
  if (!people.actor(actor)) return undefined;
  const players = people.playersOf(actor);
  // A GM's own character can still be an NPC.
  if (user === null) return players.find((player) => !people.user(player)?.isGM);
  return players.includes(user) ? user : players[0];
}

/** A competition with each actor named and pictured as it is now, since a disguise can be put on after entering. */
export function withPresentIdentities(people: People, competition: Competition): Competition {
  return mapCompetitors(competition, (competitor) => {
    const now = competitor.actor === null ? undefined : people.actor(competitor.actor);
    return now ? { ...competitor, name: truncateName(now.name), img: storablePortrait(now.img) } : competitor;
  });
}
