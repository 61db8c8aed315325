/** The world's competitions, as windows show them. */
import { mapCompetitors, type Competition } from "../../competition/competition.js";
import { withNumberedNamesakes } from "../../competition/namesakes.js";
import { people } from "../../foundry/ports/people.js";
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { playerOf, withPresentIdentities } from "../../table/model/players.js";
import { liveTables, readCompetitions, readCompetitionSlots } from "../../table/storage/competition-slots.js";

/** Names each character's present player, who gets its buttons, in place of the one that it was entered with. */
function withPresentPlayers(competition: Competition): Competition {
  return mapCompetitors(withNumberedNamesakes(withPresentIdentities(people, competition)), (one) => ({
    ...one,
    user: playerOf(people, one) ?? one.user,
  }));
}

export function allCompetitions(): Competition[] {
  return readCompetitions(store).map(withPresentPlayers);
}

/** `revision` changes with every write to the competition. */
export function findCompetition(id: string): { competition: Competition; revision: number } | undefined {
  const slot = readCompetitionSlots(store).find((candidate) => candidate?.competition?.id === id);
  return slot?.competition ? { competition: withPresentPlayers(slot.competition), revision: slot.revision } : undefined;
}

/** The id of the table at which a match is being played. */
export function tableOfMatch(competition: Competition, key: string): string | undefined {
  return liveTables(session().client.tables, competition.id, key)[0]?.id;
}
