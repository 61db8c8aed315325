/** An imported league or tournament, while the GM says who is who in this world. */
import { competitorsOf, type Competition } from "../../../competition/competition.js";
import type { Competitor } from "../../../competition/competitor.js";
import {
  forThisWorld,
  isCalled,
  matchActors,
  type Candidate,
  type Imported,
} from "../../../competition/file-format.js";
import { convertLeague } from "../../../competition/league/membership.js";
import { isOnlyAName } from "../../../competition/namesakes.js";
import { prizePot } from "../../../competition/tournament/tournament.js";
import { sheetCoinage, sheetCurrency } from "../../../foundry/coins/sheet-currency.js";
import { findActor } from "../../../foundry/ports/people.js";
import { tokenIdentity } from "../../../foundry/token-identity.js";
import { isSameWorth, ratesOf } from "../../../money/coinage.js";
import { holderOf } from "../../../money/holder.js";
import type { Money } from "../../../table/model/table.js";
import type { Founding } from "../../../table/net/competition-actions.js";
import { at } from "../../../util/lists.js";
import type { SelectContext } from "../../framework/forms.js";
import { actorChoices } from "../../shared/npc-picker.js";
import { competitionText, stageOf } from "../competition-text.js";

export interface ImportContext {
  name: string;
  summary: string;
  /** The names of the competitors that were matched to an actor or a user. */
  known: string;
  /** How many competitors never had an actor or a player, and have no namesake here. */
  plain: number;
  needsChips: boolean;
  pot: string | false;
  repriced: string | undefined;
  unmatched: { index: number; name: string; isNamesake: boolean; actors: SelectContext }[];
}

type Option = Candidate & { label: string };

function candidates(): Option[] {
  const users = game.users.contents.toSorted((a, b) => Number(a.isGM) - Number(b.isGM));
  const actors = actorChoices().flatMap(({ uuid, name: label }) => {
    const actor = findActor(uuid);
    const user = users.find(({ character }) => character?.uuid === uuid)?.id ?? null;
    return actor ? { actor: uuid, ...tokenIdentity(actor), sheetName: actor.name, user, label } : [];
  });
  const players = users.map(({ id, name, avatar }) => {
    const label = competitionText("Import.Player", { seat: name });
    return { actor: null, user: id, name, img: avatar ?? null, label };
  });
  return [...actors, ...players];
}

/** A character needs an actor, a player with no character can also be a user, and a typed name only its namesakes. */
function mayBe(competitor: Competitor, candidate: Candidate): boolean {
  if (isOnlyAName(competitor)) return isCalled(candidate, competitor.name);
  return candidate.actor !== null || competitor.actor === null;
}

export class ImportForm {
  readonly #competition: Competition;
  /** The coin rates of the world that exported it, if they differ and its amounts could not be converted. */
  readonly #foreignRates: string | undefined;
  readonly #candidates = candidates();
  /** By competitor. */
  readonly #actors: (Candidate | undefined)[];
  /** The indexes of competitors who had an actor or a player, and were not recognised, or who have a namesake here. */
  readonly #unmatched: number[];

  constructor({ exportedCoinage: before, ...imported }: Imported) {
    const now = sheetCoinage();
    const isForeign = before && now && !isSameWorth(before, now);
    const converted = isForeign && imported.kind === "league" ? convertLeague(imported, before, now) : undefined;
    const competition = converted ?? imported;
    this.#foreignRates = isForeign && !converted ? ratesOf(before) : undefined;
    const competitors = competitorsOf(competition);
    this.#competition = competition;
    this.#actors = matchActors(competitors, this.#candidates);
    this.#unmatched = competitors.flatMap((competitor, index) => {
      if (this.#actors[index]) return [];
      return !isOnlyAName(competitor) || this.#optionsFor(index).length > 0 ? index : [];
    });
  }

  get money(): Money {
    return sheetCurrency() ? this.#competition.money : "chips";
  }

  choose(competitor: number, holder: string): void {
    this.#actors[competitor] = this.#candidates.find((candidate) => holderOf(candidate) === holder);
  }

  /** Whom a competitor may be, among those who have not been given to another. */
  #optionsFor(index: number): Option[] {
    const competitor = at(competitorsOf(this.#competition), index);
    const taken = new Set(this.#actors.filter((_, other) => other !== index));
    return this.#candidates.filter((one) => !taken.has(one) && mayBe(competitor, one));
  }

  toAction(id: string): Founding {
    return { do: "import", competition: { ...forThisWorld(this.#competition, id, this.#actors), money: this.money } };
  }

  describe(): ImportContext {
    const competition = this.#competition;
    const competitors = competitorsOf(competition);
    const known = competitors.filter((_, index) => this.#actors[index] && !this.#unmatched.includes(index));
    const holdsPot = competition.kind === "tournament" && competition.state === "running";
    return {
      name: competition.name,
      summary: `${competitionText(`Kind.${competition.kind}`)} · ${stageOf(competition)}`,
      known: known.map(({ name }) => name).join(", "),
      plain: competitors.length - known.length - this.#unmatched.length,
      needsChips: this.money !== competition.money,
      pot: holdsPot && competitionText("Import.Pot", { coin: prizePot(competition) }, { money: this.money }),
      repriced:
        this.#foreignRates &&
        competitionText(
          "Import.Repriced",
          { before: this.#foreignRates, coin: competition.kind === "league" ? competition.buyIn : competition.fee },
          { money: this.money },
        ),
      unmatched: this.#unmatched.map((index) => {
        const [competitor, chosen] = [at(competitors, index), this.#actors[index]];
        const options = this.#optionsFor(index).map((one) => ({ value: holderOf(one), label: one.label }));
        const actors = { options, selected: chosen && holderOf(chosen) };
        return { index, name: competitor.name, isNamesake: isOnlyAName(competitor), actors };
      }),
    };
  }
}
