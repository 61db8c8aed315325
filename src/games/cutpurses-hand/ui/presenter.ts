import * as v from "valibot";
import type { BoardProps, Controls, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import type { MessageArgs } from "../../../engine/message.js";
import { clock } from "../../../foundry/ports/clock.js";
import { recall, remember } from "../../../foundry/ports/local-storage.js";
import type { Cancel } from "../../../table/ports.js";
import { at } from "../../../util/lists.js";
import { tally } from "../coins.js";
import {
  roundOf,
  seatOf,
  snatchOf,
  type CutpurseBoard,
  type CutpurseMove,
  type CutpurseOptions,
  type Hand,
  type Haul,
} from "../rules.js";
import type { CutpurseContext, HandContext, HaulContext, ReachContext, StashContext } from "./context.js";
import { flipDelayMs, laidOut, marked, oddsOfLooks, turnedOver } from "./present-coins.js";
import { TimedSnatch } from "./timed-snatch.js";

type CutpurseProps = BoardProps<CutpurseOptions, CutpurseBoard, never, CutpurseMove>;

/** What this window has done with the handful that is in play. */
interface Attempt {
  handful: string;
  coins: number[];
  begun: boolean;
  timeIsUp: boolean;
  /** The countdown has stopped waiting for the result of the viewer's cheat. */
  glimpseIsLate?: boolean;
}

/** Short enough that the countdown and the snatch still fit in the host's time limit for the turn. */
const GLIMPSE_WAIT_MS = 4000;
const PREFERS_UNTIMED = "cutpurses-hand.untimed";

const draftSchema = v.object({ handful: v.string(), coins: v.array(v.number()) });

type Draft = v.InferOutput<typeof draftSchema>;

/** Tells handfuls apart, even two of one turn: a new host that lacks the secrets throws again. */
function handfulKey({ turn, hand }: CutpurseBoard): string {
  return `${turn}-${hand?.looks.map((look) => look.charAt(0)).join("") ?? ""}`;
}

function tablePhrase(
  props: CutpurseProps,
  key: KeyUnder<"TAVERN.cutpurses-hand.Table">,
  args: MessageArgs = {},
): Segment[] {
  return props.phrase({ key: `TAVERN.cutpurses-hand.Table.${key}`, args });
}

function haulSummary(props: CutpurseProps, { seat, taken, stashBefore }: Haul): Segment[] {
  if (taken.length === 0) return tablePhrase(props, "TookNothing", { seat });
  const { gold, cursed } = tally(taken.map(({ nature }) => nature));
  const args = { seat, gold, cursed, before: stashBefore + gold, stash: at(props.view.board.stashes, seat) };
  if (cursed > 0) return tablePhrase(props, cursed > 1 ? "Curses" : "Curse", args);
  return tablePhrase(props, gold > 0 ? "Gained" : "OnlyFakes", args);
}

function presentHaul(props: CutpurseProps, haul: Haul): HaulContext {
  const turned = turnedOver(haul);
  return {
    turn: haul.turn,
    coins: laidOut(haul.turn, haul.looks).map((laid) => ({
      ...laid,
      ...turned.find(({ coin }) => coin === laid.coin),
    })),
    summary: haulSummary(props, haul),
    cursed: turned.some(({ nature }) => nature === "cursed"),
    delayMs: flipDelayMs(haul, turned.length),
  };
}

/** A haul is also shown at its seat, where it stays in view when the next player's handful replaces it. */
function presentStash({ stashes, haul }: CutpurseBoard, seat: number): StashContext {
  const latest = haul?.seat === seat && {
    turn: haul.turn,
    before: haul.stashBefore,
    coins: turnedOver(haul),
    delayMs: flipDelayMs(haul, haul.taken.length),
  };
  return { stash: at(stashes, seat), latest };
}

/** The way that the viewer last chose comes first. */
function presentReach(): ReachContext {
  const ways = recall(PREFERS_UNTIMED) === true ? ["untimed", "timed"] : ["timed", "untimed"];
  return { ways: ways.map((way) => ({ way, words: `TAVERN.cutpurses-hand.Way.${way}` })) };
}

export class CutpursePresenter implements Presenter<CutpurseOptions, CutpurseBoard, never, CutpurseMove> {
  readonly #controls: Controls<CutpurseMove>;
  /** The reach that this window sent. It is never stored, so a reload or another tab gets no snatch of its own. */
  #reach: { turn: number; timed: boolean } | undefined;
  #attempt: Attempt = { handful: "", coins: [], begun: false, timeIsUp: false };
  #running: TimedSnatch | undefined;
  #cancelGlimpseWait: Cancel | undefined;

  constructor(controls: Controls<CutpurseMove>) {
    this.#controls = controls;
    if (v.is(draftSchema, controls.savedDraft)) this.#attempt = { ...this.#attempt, ...controls.savedDraft };
  }

  present(props: CutpurseProps): CutpurseContext {
    const { board, options, seats, wait } = props.view;
    const { haul } = board;
    // The GM can end a game with a handful still in play.
    const hand = wait.kind === "over" ? null : board.hand;
    this.#follow({ ...board, hand });
    if (props.halted) this.#stopCount();
    return {
      seats: props.seats.map((card) => ({ ...card, ...presentStash(board, card.index) })),
      round: wait.kind !== "over" && tablePhrase(props, "Round", { round: roundOf(board.turn, seats) + 1, ...options }),
      odds: wait.kind !== "over" && oddsOfLooks(),
      hand: hand && this.#presentHand(props, hand),
      haul: !hand && haul && presentHaul(props, haul),
      reach: props.moves.some(({ type }) => type === "reach") && presentReach(),
      waiting: wait.kind !== "over" && props.moves.length === 0 && props.view.viewer !== "onlooker",
    };
  }

  prompt(props: CutpurseProps): Segment[] | undefined {
    const { hand } = props.view.board;
    if (props.moves.length === 0) return undefined;
    if (!hand) return tablePhrase(props, "Reach");
    if (!hand.timed) return tablePhrase(props, "YouPick", { limit: hand.limit ?? 0 });
    return tablePhrase(props, this.#reachedHere(props) ? "YouSnatch" : "Elsewhere");
  }

  draft(): Draft {
    return { handful: this.#attempt.handful, coins: this.#attempt.coins };
  }

  pick(what: string, value: string, { view: { board }, moves }: CutpurseProps): void {
    if (what === "reach" && moves.some(({ type }) => type === "reach")) {
      const timed = value === "timed";
      this.#reach = { turn: board.turn, timed };
      remember(PREFERS_UNTIMED, !timed);
      this.#controls.play({ type: "reach", timed });
    }
    if (what === "coin" && board.hand?.timed === false) this.#toggle(Number(value), board.hand.limit ?? 0);
  }

  drawn(element: HTMLElement, props: CutpurseProps): void {
    const attempt = this.#attempt;
    const { hand } = props.view.board;
    const area = element.querySelector<HTMLElement>(".tg-cutpurse-cloth");
    if (!hand || !area || attempt.begun || props.halted || !this.#reachedHere(props)) return;
    // Read from the DOM and not from `props`, because a cheat's result may have arrived since the render.
    if (hand.timed && !("held" in area.dataset)) {
      this.#cancelGlimpseWait ??= clock.after(GLIMPSE_WAIT_MS, () => {
        attempt.glimpseIsLate = true;
        this.#controls.redraw();
      });
      return;
    }
    attempt.begun = true;
    if (hand.timed) {
      this.#running = new TimedSnatch(area, (coins) => {
        attempt.coins = coins;
        attempt.timeIsUp = true;
        this.#controls.play(snatchOf(coins));
      });
    } else if (element.ownerDocument.activeElement?.matches("body, [data-focus-rest]")) {
      // The button that reached has gone, and took the keyboard's focus with it.
      area.querySelector("button")?.focus();
    }
  }

  dispose(): void {
    this.#running?.stop();
    this.#running = undefined;
    this.#cancelGlimpseWait?.();
    this.#cancelGlimpseWait = undefined;
  }

  /** A pause stops the count, which starts again from the top on Resume. The one second itself is let finish. */
  #stopCount(): void {
    if (this.#running?.isCounting === false) return;
    this.dispose();
    this.#attempt.begun = false;
  }

  #follow(board: CutpurseBoard): void {
    const handful = handfulKey(board);
    if (this.#attempt.handful === handful) return;
    this.dispose();
    this.#attempt = { handful, coins: [], begun: false, timeIsUp: false };
  }

  #reachedHere({ view: { board }, moves }: CutpurseProps): boolean {
    return moves.length > 0 && this.#reach?.turn === board.turn && this.#reach.timed === board.hand?.timed;
  }

  #toggle(coin: number, limit: number): void {
    const { coins } = this.#attempt;
    if (coins.includes(coin)) this.#attempt.coins = coins.filter((other) => other !== coin);
    else if (coins.length < limit) coins.push(coin);
  }

  #presentHand(props: CutpurseProps, { timed, looks, limit }: Hand): HandContext {
    const { board, seats } = props.view;
    const { handful, coins, begun, timeIsUp, glimpseIsLate } = this.#attempt;
    const mine = props.moves.length > 0;
    const live = timed && this.#reachedHere(props);
    // A cheat's result arrives just after its handful, and redraws skip an element with `data-held`, so holding waits for it.
    const held = live && (begun || (!props.halted && (glimpseIsLate === true || !props.cheatArmed)));
    const args = { seat: seatOf(board.turn, seats), limit: limit ?? 0, count: coins.length };
    return {
      handful,
      live,
      mine,
      held,
      timeIsUp,
      picking: mine && !timed,
      caption: !mine && tablePhrase(props, timed ? "Snatching" : "Picking", args),
      coins: laidOut(board.turn, looks).map((laid) => {
        const chosen = coins.includes(laid.coin);
        return { ...marked(laid, props.glimpsed), chosen, beyondReach: !chosen && coins.length === limit };
      }),
      hasCoins: coins.length > 0,
      take: tablePhrase(props, coins.length > 0 ? "Take" : "TakeNothing", args),
      move: JSON.stringify(snatchOf(coins)),
    };
  }
}
