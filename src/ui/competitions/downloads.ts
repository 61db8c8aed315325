import type { Competition } from "../../competition/competition.js";
import { toFile } from "../../competition/file-format.js";
import { ladderOf } from "../../competition/league/ladder.js";
import { TIERS, type League } from "../../competition/league/league.js";
import { standingsOf } from "../../competition/tournament/standings.js";
import type { Tournament } from "../../competition/tournament/tournament.js";
import type { KeyUnder } from "../../engine/language-key.js";
import { people } from "../../foundry/ports/people.js";
import { store } from "../../foundry/ports/store.js";
import { money } from "../../foundry/text/money.js";
import { recordedCoinage } from "../../table/ledger/coinages.js";
import { withPresentIdentities } from "../../table/model/players.js";
import { readCompetitions } from "../../table/storage/competition-slots.js";
import { at } from "../../util/lists.js";
import { toCsv, type Cell } from "../framework/csv.js";
import { competitionText } from "./competition-text.js";
import { explain } from "./tournament/standings.js";

const headings = (...columns: KeyUnder<"TAVERN.Hall.Column">[]): Cell[] =>
  columns.map((column) => competitionText(`Column.${column}`));

function ladderRows(league: League): Cell[][] {
  const ladder = ladderOf(league);
  const rows = TIERS.toReversed().flatMap((tier) =>
    ladder[tier].map(({ name, record, career }, index) => [
      competitionText(`Tier.${tier}`),
      index + 1,
      name,
      record.wins,
      record.losses,
      career.wins,
      career.losses,
    ]),
  );
  return [headings("Tier", "Place", "Name", "Wins", "Losses", "CareerWins", "CareerLosses"), ...rows];
}

function standingsRows(tournament: Tournament): Cell[][] {
  const yesIf = (holds: boolean): string => (holds ? competitionText("Column.Yes") : "");
  const rows = standingsOf(tournament).map((standing) => {
    const { name, withdrawn } = at(tournament.entrants, standing.entrant);
    const prize = tournament.state === "cancelled" ? 0 : standing.prize;
    return [
      standing.place,
      name,
      standing.points,
      standing.praise,
      yesIf(standing.goodSport),
      yesIf(withdrawn),
      prize,
      money(prize, tournament),
      explain(tournament, standing).join("; "),
    ];
  });
  return [headings("Place", "Name", "Points", "Praise", "GoodSport", "Withdrawn", "Prize", "InWords", "From"), ...rows];
}

/** Only letters and digits, which every file system takes. */
function fileName({ name, kind }: Competition): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? kind
  );
}

export function downloadJson({ id }: Competition): void {
  // The stored copy, because `findCompetition` can give one player two competitors, which an import refuses.
  const stored = readCompetitions(store).find((one) => one.id === id);
  if (!stored) return;
  // Players can export too, and a stored name may be older than a disguise.
  const competition = withPresentIdentities(people, stored);
  foundry.utils.saveDataToFile(
    toFile(competition, recordedCoinage(store, competition.coinage)),
    "application/json",
    `${fileName(competition)}.json`,
  );
}

export function downloadCsv(competition: Competition): void {
  const rows = competition.kind === "league" ? ladderRows(competition) : standingsRows(competition);
  foundry.utils.saveDataToFile(toCsv(rows), "text/csv", `${fileName(competition)}.csv`);
}
