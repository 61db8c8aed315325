import type { KeyUnder, LanguageKey } from "../../../engine/language-key.js";
import { pledgeLabel } from "../../../foundry/chat/side-stake-results.js";
import { carriedItems, items } from "../../../foundry/ports/items.js";
import { findActor } from "../../../foundry/ports/people.js";
import { newId, session } from "../../../foundry/session.js";
import { localize } from "../../../foundry/text/localize.js";
import { notify } from "../../../foundry/text/messages.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { openExtraPledges } from "../../../table/roleplay/extra-pledges.js";
import { isRefereed } from "../../../table/model/refereed.js";
import { MAX_PLEDGE_LENGTH, MAX_SPEECH_LENGTH } from "../../../table/model/roleplay-state.js";
import { phaseOf, type Seat, type Table } from "../../../table/model/table.js";
import type { SelectOption } from "../../framework/forms.js";
import { inMatch, request } from "../../framework/requests.js";
import { readCount } from "../../framework/typed-values.js";
import { FormDraft } from "./form-draft.js";

/** A button that opens the panel for one NPC. */
export interface StepInButton {
  id: string;
  name: string;
  /** Also says how the NPC has been told to play. */
  label: LanguageKey;
  isDirected: boolean;
}

/** What the `tg-step-in-panel` partial shows. */
export interface StepInContext {
  id: string;
  name: string;
  plays: boolean;
  aims: { value: string; label: LanguageKey; chosen: boolean }[];
  speech: { typed: string; maxLength: number; problem: string | undefined };
  pledge:
    | false
    | {
        title: LanguageKey;
        added: { id: string; label: string }[];
        items: SelectOption[];
        item: string;
        /** Asked only for a stack. */
        count: { label: string; typed: string } | false;
        words: string;
        maxLength: number;
        problem: string | undefined;
      };
}

/** By seat; `false` for a player's. */
export function stepInButtons(table: Table): (StepInButton | false)[] {
  return table.seats.map(({ id, name, user }, seat) => {
    if (user !== null) return false;
    const { playedBy, aim } = session().client.directionAt(table, seat) ?? {};
    const state: KeyUnder<"TAVERN.StepIn.Tag"> = playedBy ? "played" : (aim ?? "none");
    return { id, name, label: `TAVERN.StepIn.Tag.${state}`, isDirected: state !== "none" };
  });
}

function itemsOf({ actor }: Seat): ReturnType<typeof carriedItems> {
  const sheet = actor === null ? undefined : findActor(actor);
  return sheet ? carriedItems(sheet) : [];
}

const countHeld = (npc: Seat, item: string): number => itemsOf(npc).find(({ uuid }) => uuid === item)?.count ?? 0;

function addPledge(table: Table, npc: Seat, text: string, item: string | null, count = 1): Promise<boolean> {
  return request({ type: "addPledge", ...inMatch(table), id: newId(), seat: npc.id, text, item, count });
}

/** A GM's controls for one NPC: playing it, its aim, its words, and what it puts in the pot. */
export class StepInPanel {
  readonly speech = new FormDraft<"words">();
  readonly pledge = new FormDraft<"item" | "count" | "promise">();
  #seat: string | undefined;

  choose(seat: string): void {
    if (seat !== this.#seat) this.pledge.clear();
    this.#seat = seat;
  }

  describe(table: Table): StepInContext | undefined {
    const npc = this.#npcAt(table);
    if (!npc) return undefined;
    const index = table.seats.indexOf(npc);
    const { playedBy, aim = "usual" } = session().client.directionAt(table, index) ?? {};
    const isOver = phaseOf(table) === "over";
    const item = this.pledge.get("item");
    const held = countHeld(npc, item);
    return {
      id: npc.id,
      name: npc.name,
      plays: playedBy === game.user.id,
      // At a refereed table an NPC makes no moves of its own.
      aims: (isRefereed(table) ? [] : (["usual", "win", "lose"] as const)).map((value) => ({
        value,
        label: `TAVERN.StepIn.Aim.${value}`,
        chosen: value === aim,
      })),
      speech: { typed: this.speech.get("words"), maxLength: MAX_SPEECH_LENGTH, problem: this.speech.problem },
      pledge: !(isOver && table.fixture) && {
        title: isOver ? "TAVERN.StepIn.NextPot" : "TAVERN.StepIn.Pot",
        added: openExtraPledges(table).flatMap((one) =>
          one.owner === index ? { id: one.id, label: pledgeLabel(one) } : [],
        ),
        items: itemsOf(npc).map(({ uuid, name }) => ({ value: uuid, label: name })),
        item,
        count: held > 1 && {
          label: localize("TAVERN.StepIn.HowMany", { held: formatNumber(held) }),
          typed: this.pledge.get("count", "1"),
        },
        words: this.pledge.get("promise"),
        maxLength: MAX_PLEDGE_LENGTH,
        problem: this.pledge.problem,
      },
    };
  }

  async submitSpeech(table: Table, form: HTMLFormElement): Promise<void> {
    const [npc, text] = [this.#npcAt(table), this.speech.get("words")];
    if (!npc) return;
    if (text.trim() === "") this.speech.problem = localize("TAVERN.StepIn.NeedsWords");
    else if (await request({ type: "say", table: table.id, seat: npc.id, text })) this.speech.clear(form);
  }

  /** An item and a promise that are filled in together are both put in. */
  async submitPledge(table: Table, form: HTMLFormElement): Promise<void> {
    const [npc, item, promise] = [this.#npcAt(table), this.pledge.get("item"), this.pledge.get("promise").trim()];
    if (!npc) return;
    const held = countHeld(npc, item);
    const count = held > 1 ? readCount(this.pledge.get("count", "1"), held) : 1;
    if (!item && !promise) this.pledge.problem = localize("TAVERN.Roleplay.Pledge.Needs");
    else if (count === undefined)
      this.pledge.problem = localize("TAVERN.Roleplay.Pledge.NeedsCount", { held: formatNumber(held) });
    else if (!item || (await addPledge(table, npc, "", item, count))) {
      this.pledge.set("item", "");
      if (!promise || (await addPledge(table, npc, promise, null))) this.pledge.clear(form);
    }
  }

  /** Puts an NPC's item in the pot. A stack goes into the form instead, which asks how many: that returns `true`. */
  dropItem(table: Table, item: string): boolean {
    const npc = table.seats.find(({ user, actor }) => user === null && actor !== null && actor === items.ownerOf(item));
    const isStack = npc !== undefined && countHeld(npc, item) > 1;
    if (!npc) notify("warn", { key: "TAVERN.StepIn.NotAnNpcsItem" });
    else if (!isStack) void addPledge(table, npc, "", item);
    else {
      this.choose(npc.id);
      this.pledge.set("item", item);
    }
    return isStack;
  }

  #npcAt({ seats }: Table): Seat | undefined {
    return seats.find(({ id }) => id === this.#seat);
  }
}
