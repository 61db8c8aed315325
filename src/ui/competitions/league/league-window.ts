import type { Competition } from "../../../competition/competition.js";
import { challengeOf, sidesOf } from "../../../competition/league/challenges.js";
import { activeMembers } from "../../../competition/league/ladder.js";
import { TIERS, type League, type Member, type Tier } from "../../../competition/league/league.js";
import { memberOf } from "../../../competition/league/membership.js";
import { templatePath } from "../../../foundry/text/templates.js";
import { at } from "../../../util/lists.js";
import { isField, type WindowOptions } from "../../framework/window.js";
import { describeClash, type ClashContext } from "../clash-context.js";
import { BoardWindow } from "../competition-window.js";
import { byName, clashesOf, entrantChoicesBesides, type EntrantChoice } from "../entrant-choices.js";
import type { Clash } from "../name-clashes.js";
import { describeLeague, type LeagueContext } from "./league-context.js";

/** A tier and then its rows get their real heights only once in sight, which can push the member's row out again. */
const SCROLL_FRAMES = 4;

type Context = LeagueContext & { clash: ClashContext | undefined };

export class LeagueWindow extends BoardWindow<League, Context> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "TAVERN.Hall.Kind.league" },
    actions: {
      challenge: LeagueWindow.#onChallenge,
      accept: LeagueWindow.#onAccept,
      decline: LeagueWindow.#onDecline,
      ascend: LeagueWindow.#onAscend,
      retire: LeagueWindow.#onRetire,
      useActor: LeagueWindow.#onUseActor,
      keepNamesake: LeagueWindow.#onKeepNamesake,
      remove: LeagueWindow.#onLeaveOut,
      season: LeagueWindow.#onSeason,
      week: LeagueWindow.#onWeek,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("competitions/league"),
      templates: ["header", "entrant-picker", "name-clash"].map((name) => templatePath(`competitions/${name}`)),
    },
  };

  #actedFor: string | undefined;
  #value: Tier | undefined;
  #scrolledTo: string | undefined;
  /** Newcomers who share a name, and wait for the GM's answer. The first is the one shown. */
  #clashes: Clash<EntrantChoice>[] = [];

  get #viewer(): Member | undefined {
    return activeMembers(this.competition).find(({ id, user }) =>
      this.#actedFor === undefined ? user === game.user.id : id === this.#actedFor,
    );
  }

  protected isOwnKind(competition: Competition): competition is League {
    return competition.kind === "league";
  }

  protected describeBoard(): Context {
    const [clash] = this.#clashes;
    return { ...describeLeague(this.competition, this.#viewer, this.#value), clash: clash && describeClash(clash) };
  }

  protected override listen(): void {
    super.listen();
    this.element.addEventListener("change", ({ target }) => {
      if (!isField(target)) return;
      if (target.name === "actedFor") [this.#actedFor, this.#value] = [target.value, undefined];
      else if (target.name === "value") this.#value = TIERS.find((tier) => tier === target.value);
      else return;
      this.redraw();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#addMembers();
    });
  }

  protected override drawn(): void {
    super.drawn();
    const id = this.#viewer?.id;
    if (id === this.#scrolledTo) return;
    this.#scrolledTo = id;
    // After the first frame, so that the window has its size and opening it forces no extra layout.
    this.nextFrame(() => this.#scrollToOwnRow(SCROLL_FRAMES));
  }

  #scrollToOwnRow(frames: number): void {
    this.element?.querySelector("tr.is-own")?.scrollIntoView({ block: "center" });
    if (frames > 1) this.nextFrame(() => this.#scrollToOwnRow(frames - 1));
  }

  #nameOf(member: string): string {
    return memberOf(this.competition, member)?.name ?? "";
  }

  async #addMembers(): Promise<void> {
    const picked = this.element.querySelector<HTMLSelectElement>('[name="newcomer"]');
    const typed = this.element.querySelector<HTMLInputElement>('[name="newName"]');
    if (!picked || !typed) return;
    const entrantChoices = entrantChoicesBesides([]).filter(({ key }) => key === picked.value);
    if (typed.value.trim()) entrantChoices.push(byName(typed.value));
    picked.value = typed.value = "";
    this.#clashes = clashesOf(entrantChoices, activeMembers(this.competition));
    this.redraw();
    const clear = entrantChoices.filter((choice) => !this.#clashes.some(({ newcomer }) => newcomer === choice));
    for (const { request } of clear) await this.send({ do: "add", person: request });
  }

  /** Closes the question that is shown, and adds whoever the GM chose. */
  async #answerClash(chosen?: EntrantChoice): Promise<void> {
    this.#clashes.shift();
    this.redraw();
    if (chosen) await this.send({ do: "add", person: chosen.request });
  }

  static async #onUseActor(this: LeagueWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await this.#answerClash(this.#clashes[0]?.offers.find(({ key }) => key === dataset.offer));
  }

  static async #onKeepNamesake(this: LeagueWindow): Promise<void> {
    await this.#answerClash(this.#clashes[0]?.newcomer);
  }

  static async #onLeaveOut(this: LeagueWindow): Promise<void> {
    await this.#answerClash();
  }

  static async #onChallenge(
    this: LeagueWindow,
    _event: PointerEvent,
    { dataset: { id = "" } }: HTMLElement,
  ): Promise<void> {
    const challenger = this.#viewer?.id;
    if (challenger) await this.send({ do: "challenge", challenger, defender: id, value: this.#value });
  }

  static async #onAccept(
    this: LeagueWindow,
    _event: PointerEvent,
    { dataset: { id = "" } }: HTMLElement,
  ): Promise<void> {
    const league = this.competition;
    const challenge = challengeOf(league, id);
    if (!challenge) return;
    const sides = sidesOf(league, challenge);
    const args = { seat: at(sides, 0).name, other: at(sides, 1).name, coin: league.buyIn };
    if (await this.sendIfConfirmed("Accept", args, { do: "accept", challenge: id })) await this.goToMatch(id);
  }

  static async #onDecline(
    this: LeagueWindow,
    _event: PointerEvent,
    { dataset: { id = "" } }: HTMLElement,
  ): Promise<void> {
    await this.send({ do: "decline", challenge: id });
  }

  static async #onAscend(
    this: LeagueWindow,
    _event: PointerEvent,
    { dataset: { id = "" } }: HTMLElement,
  ): Promise<void> {
    await this.sendIfConfirmed("Ascend", { seat: this.#nameOf(id) }, { do: "ascend", member: id });
  }

  static async #onRetire(
    this: LeagueWindow,
    _event: PointerEvent,
    { dataset: { id = "" } }: HTMLElement,
  ): Promise<void> {
    await this.sendIfConfirmed("Retire", { seat: this.#nameOf(id) }, { do: "retire", member: id });
  }

  static async #onSeason(this: LeagueWindow): Promise<void> {
    await this.sendIfConfirmed("Season", { season: this.competition.season + 1 }, { do: "season" });
  }

  static async #onWeek(this: LeagueWindow): Promise<void> {
    await this.sendWithProgress("Week", {}, { do: "week" });
  }
}
