import type { Competition } from "../../../competition/competition.js";
import { HANDS_TO_WIN } from "../../../competition/competitor.js";
import { pairingAt } from "../../../competition/tournament/running.js";
import { prizePot, type Fixture, type Outcome, type Tournament } from "../../../competition/tournament/tournament.js";
import { templatePath } from "../../../foundry/text/templates.js";
import { fixtureKey } from "../../../table/storage/competition-slots.js";
import { at } from "../../../util/lists.js";
import { isField, type WindowOptions } from "../../framework/window.js";
import { BoardWindow } from "../competition-window.js";
import { competitionText } from "../competition-text.js";
import { tableOfMatch } from "../find-competition.js";
import { outcomeText, withdrawalText } from "./outcome-text.js";
import {
  describeTournament,
  waitingMatches,
  type TournamentContext,
  type TournamentViewState,
} from "./tournament-context.js";

const fixtureIn = ({ round, match }: DOMStringMap): Fixture => ({ round: Number(round), match: Number(match) });

/** The ratings that players have yet to give. */
function ratingsOwed({ rounds, entrants }: Tournament): number {
  return rounds
    .flat()
    .filter(({ outcome }) => outcome?.kind === "played")
    .flatMap(({ seats, ratings }) =>
      seats.filter((entrant, seat) => at(entrants, entrant).user !== null && ratings[seat] === null),
    ).length;
}

export class TournamentWindow extends BoardWindow<Tournament, TournamentContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "TAVERN.Hall.Kind.tournament" },
    actions: {
      expand: TournamentWindow.#onExpand,
      rate: TournamentWindow.#onRate,
      round: TournamentWindow.#onRound,
      openTables: TournamentWindow.#onOpenTables,
      openTable: TournamentWindow.#onOpenTable,
      resolve: TournamentWindow.#onResolve,
      decide: TournamentWindow.#onDecide,
      forfeit: TournamentWindow.#onForfeit,
      correct: TournamentWindow.#onCorrect,
      award: TournamentWindow.#onAward,
      withdraw: TournamentWindow.#onWithdraw,
      finish: TournamentWindow.#onFinish,
      cancel: TournamentWindow.#onCancel,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("competitions/tournament"),
      templates: [templatePath("competitions/header"), templatePath("competitions/pairing")],
    },
  };

  readonly #view: TournamentViewState = { round: undefined, expanded: new Set(), correction: undefined };
  /** A selector for what has just been unfolded, which the next render scrolls into sight. */
  #unfolded: string | undefined;

  protected isOwnKind(competition: Competition): competition is Tournament {
    return competition.kind === "tournament";
  }

  protected describeBoard(): TournamentContext {
    return describeTournament(this.competition, this.#view);
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("change", ({ target }) => {
      if (!isField(target)) return;
      const { name, value, dataset } = target;
      const { correction } = this.#view;
      const isLatest = Number(value) === this.competition.rounds.length - 1;
      if (name === "round") this.#view.round = isLatest ? undefined : Number(value);
      if (correction && (name === "handsWon" || name === "diceRolled"))
        correction[name] = correction[name].with(Number(dataset.seat), Number(value));
      this.redraw();
    });
  }

  protected override drawn(): void {
    super.drawn();
    if (this.#unfolded) this.element.querySelector(this.#unfolded)?.scrollIntoView({ block: "nearest" });
    this.#unfolded = undefined;
  }

  async #setOutcome(outcome: Outcome): Promise<void> {
    const tournament = this.competition;
    const fixture = this.#view.correction?.fixture;
    if (!fixture) return;
    const isInPlay = tableOfMatch(tournament, fixtureKey(fixture)) !== undefined;
    const sentences = [
      ...outcomeText(tournament, fixture, outcome),
      competitionText(isInPlay ? "Outcome.InPlay" : "Outcome.WagersStand"),
      ...(tournament.state === "finished" ? [competitionText("Outcome.Reshared")] : []),
    ];
    if (!(await this.sendIfConfirmed("Outcome", { what: sentences.join("\n") }, { do: "outcome", fixture, outcome })))
      return;
    this.#view.correction = undefined;
    this.redraw();
  }

  static #onExpand(this: TournamentWindow, _event: PointerEvent, { dataset: { entrant } }: HTMLElement): void {
    const { expanded } = this.#view;
    if (!expanded.delete(Number(entrant))) expanded.add(Number(entrant));
    this.#unfolded = `tbody:has([data-entrant="${Number(entrant)}"])`;
    this.redraw();
  }

  static async #onRate(this: TournamentWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const seat = dataset.seat === "0" ? 0 : 1;
    await this.send({ do: "rate", fixture: fixtureIn(dataset), seat, positive: "positive" in dataset });
  }

  static async #onRound(this: TournamentWindow): Promise<void> {
    this.#view.round = undefined;
    await this.sendIfConfirmed("Round", { round: this.competition.rounds.length + 1 }, { do: "round" });
  }

  static async #onOpenTables(this: TournamentWindow): Promise<void> {
    await this.send({ do: "tables" });
  }

  static async #onOpenTable(this: TournamentWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const fixture = fixtureIn(dataset);
    if (await this.send({ do: "tables", fixture })) await this.goToMatch(fixtureKey(fixture));
  }

  static async #onResolve(this: TournamentWindow): Promise<void> {
    await this.sendWithProgress("Resolve", { count: waitingMatches(this.competition).amongNpcs }, { do: "resolve" });
  }

  static #onDecide(this: TournamentWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    const fixture = fixtureIn(dataset);
    const open = this.#view.correction?.fixture;
    const outcome = pairingAt(this.competition, fixture)?.outcome;
    const { handsWon = [HANDS_TO_WIN, 0], diceRolled = [0, 0] } = outcome?.kind === "played" ? outcome : {};
    const isOpen = open !== undefined && fixtureKey(open) === fixtureKey(fixture);
    this.#view.correction = isOpen ? undefined : { fixture, handsWon, diceRolled };
    this.#unfolded = ".tg-competition-match:has(.tg-competition-correction)";
    this.redraw();
  }

  static async #onForfeit(
    this: TournamentWindow,
    _event: PointerEvent,
    { dataset: { seat } }: HTMLElement,
  ): Promise<void> {
    // A button that names no seat makes both forfeit.
    await this.#setOutcome({ kind: "forfeit", gaveUp: ["0", "1"].map((one) => (seat ?? one) === one) });
  }

  static async #onCorrect(this: TournamentWindow): Promise<void> {
    const { handsWon = [], diceRolled = [] } = this.#view.correction ?? {};
    await this.#setOutcome({ kind: "played", handsWon, diceRolled });
  }

  static async #onAward(this: TournamentWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const [entrant, bonus, given] = [Number(dataset.entrant), Number(dataset.bonus), "given" in dataset];
    // Once the prizes are paid, a point can move coin.
    if (this.competition.state === "finished" && !(await this.confirm("LateAward"))) return;
    await this.send({ do: "award", entrant, bonus, given });
  }

  static async #onWithdraw(this: TournamentWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const entrant = Number(dataset.entrant);
    const seat = at(this.competition.entrants, entrant).name;
    const points = withdrawalText(this.competition, entrant).join(" ");
    await this.sendIfConfirmed("Withdraw", { seat, points }, { do: "withdraw", entrant });
  }

  static async #onFinish(this: TournamentWindow): Promise<void> {
    const tournament = this.competition;
    const [unplayed, owed] = [tournament.length - tournament.rounds.length, ratingsOwed(tournament)];
    const cautions = [
      ...(unplayed > 0 ? [competitionText("Tournament.RoundsLeft", { count: unplayed })] : []),
      ...(owed > 0 ? [competitionText("Tournament.RatingsOwed", { count: owed })] : []),
    ];
    await this.sendIfConfirmed(
      "Finish",
      { coin: prizePot(tournament), cautions: cautions.join(" ") },
      { do: "finish" },
    );
  }

  static async #onCancel(this: TournamentWindow): Promise<void> {
    await this.sendIfConfirmed("Cancel", { coin: prizePot(this.competition) }, { do: "cancel" });
  }
}
