/** A league or a tournament that the GM is setting up, as typed. */
import type { Competition } from "../../../competition/competition.js";
import { MAX_MEMBERS, MAX_UPKEEP, RATIO_FROM, USUAL_UPKEEP } from "../../../competition/league/league.js";
import { BONUSES, type Bonus } from "../../../competition/tournament/points.js";
import {
  MAX_BONUS_POINTS,
  MAX_ENTRANTS,
  MAX_ROUNDS,
  USUAL_PRIZES,
  type TournamentTerms,
} from "../../../competition/tournament/tournament.js";
import { isRefusal } from "../../../engine/message.js";
import { sheetCurrency } from "../../../foundry/coins/sheet-currency.js";
import { sentence } from "../../../foundry/text/messages.js";
import { readAmount, typedAmount } from "../../../foundry/text/money.js";
import { customaryBuyIn, VALUES } from "../../../games/drakes-gambit/wagers.js";
import type { Money } from "../../../table/model/table.js";
import type { Founding } from "../../../table/net/competition-actions.js";
import { sum } from "../../../util/lists.js";
import { clashesOf, type EntrantChoice } from "../entrant-choices.js";
import { competitionText } from "../competition-text.js";
import type { Clash } from "../name-clashes.js";

const USUAL_MATCHES = 3;

function wholeIn(typed: string, min: number, max: number): number | undefined {
  const number = /^\s*\d+\s*%?\s*$/.test(typed) ? parseInt(typed, 10) : NaN;
  return number >= min && number <= max ? number : undefined;
}

export class CompetitionDraft {
  readonly kind: Competition["kind"];
  /** By field name. One that the GM has not touched is absent, and follows its suggestion. */
  readonly #typed = new Map<string, string>();
  readonly bonuses = new Set<Bonus>(BONUSES);
  ownBonuses: { id: string; name: string; points: string }[] = [];
  roster: EntrantChoice[] = [];
  /** The keys of those whom the GM has chosen to keep although they share a name. */
  readonly keptNamesakes = new Set<string>();

  constructor(kind: Competition["kind"]) {
    this.kind = kind;
  }

  get money(): Money {
    return sheetCurrency() && this.#typed.get("money") !== "chips" ? "coin" : "chips";
  }

  get capacity(): number {
    return this.kind === "league" ? MAX_MEMBERS : MAX_ENTRANTS;
  }

  get length(): number | undefined {
    return wholeIn(this.fields.length, 1, MAX_ROUNDS);
  }

  get fields(): Record<"name" | "price" | "upkeep" | "ranking" | "length" | "value" | "prizes", string> {
    return {
      name: "",
      price: typedAmount(customaryBuyIn("silver"), this.money),
      upkeep: String(USUAL_UPKEEP),
      ranking: this.roster.length >= RATIO_FROM ? "ratio" : "wins",
      length: String(USUAL_MATCHES),
      value: "silver",
      prizes: USUAL_PRIZES.join(" / "),
      ...Object.fromEntries(this.#typed),
    };
  }

  /** The first shared name that the GM has yet to answer for. */
  get clash(): Clash<EntrantChoice> | undefined {
    return clashesOf(this.roster).find(
      ({ kind, newcomer }) => kind === "taken" || !this.keptNamesakes.has(newcomer.key),
    );
  }

  /** Keeps everyone who is shown under the same name as this one, so that ten guards take one answer. */
  keepNamesakes(kept: string): void {
    const name = this.roster.find(({ key }) => key === kept)?.names[0];
    for (const { key, names } of this.roster) if (names[0] === name) this.keptNamesakes.add(key);
  }

  type(field: string, text: string): void {
    this.#typed.set(field, text);
  }

  move(key: string, by: number): void {
    const from = this.roster.findIndex((choice) => choice.key === key);
    if (from >= 0 && this.roster[from + by]) this.roster.splice(from + by, 0, ...this.roster.splice(from, 1));
  }

  /** The action to send to the host, or else a sentence that says what is wrong. */
  toAction(id: string): Founding | string {
    const { money, fields } = this;
    const name = fields.name.trim();
    const price = readAmount(fields.price, money);
    const people = this.roster.map(({ request }) => request);
    if (name === "") return competitionText("Problem.Name");
    if (isRefusal(price)) return sentence(price.refused, { seats: [], money });
    if (people.length > this.capacity)
      return competitionText("Problem.TooMany", { max: this.capacity, count: people.length });
    if (this.clash) return competitionText("Problem.Namesakes");
    if (this.kind === "league") {
      const upkeep = wholeIn(fields.upkeep, 0, MAX_UPKEEP);
      if (upkeep === undefined) return competitionText("Problem.Upkeep", { max: MAX_UPKEEP });
      const ranking = fields.ranking === "ratio" ? "ratio" : "wins";
      return { do: "found", terms: { id, name, money, buyIn: price, upkeep, ranking }, people };
    }
    const format = this.#format();
    if (typeof format === "string") return format;
    if (people.length < 2) return competitionText("Problem.TooFew");
    return { do: "begin", terms: { id, name, money, fee: price, ...format }, people };
  }

  #format(): Omit<TournamentTerms, "id" | "name" | "money" | "fee"> | string {
    const { length, fields } = this;
    const shares = fields.prizes.split(/[\s/,;%]+/).filter(Boolean);
    const prizes = shares.flatMap((share) => wholeIn(share, 0, 100) ?? []);
    const ownBonuses = this.ownBonuses.flatMap((own) => {
      const [name, points] = [own.name.trim(), wholeIn(own.points, 1, MAX_BONUS_POINTS)];
      return name === "" || points === undefined ? [] : { name, points };
    });
    if (length === undefined) return competitionText("Problem.Length", { max: MAX_ROUNDS });
    if (prizes.length < shares.length || prizes.length > MAX_ENTRANTS || sum(prizes) !== 100)
      return competitionText("Problem.Prizes");
    if (ownBonuses.length < this.ownBonuses.length)
      return competitionText("Problem.OwnBonus", { max: MAX_BONUS_POINTS });
    const value = VALUES.find((one) => one === fields.value) ?? "silver";
    return { length, value, prizes, ownBonuses, bonuses: BONUSES.filter((bonus) => this.bonuses.has(bonus)) };
  }
}
