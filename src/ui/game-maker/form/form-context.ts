/** The form's fields, as its templates are given them. */
import { MAX_DICE, MAX_SIDES } from "../../../engine/recipes/read-recipe.js";
import { localize } from "../../../foundry/text/localize.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { facesOf, range } from "../../../util/lists.js";
import type { SelectOption } from "../../framework/forms.js";
import { BLANKS, CONDITION_KINDS, isNever, type Condition } from "./conditions.js";
import { diceOf, GOALS, KEEPS, RANKS, usualBetName, valueAt, type Draft, type DraftBet } from "./draft.js";
import { fieldLabel } from "./field-names.js";

/** A list to choose from if it has `options`, a tick box if it is a toggle, and otherwise a line of text. */
interface Field {
  name: string;
  label: string;
  value: string | boolean;
  invalid: boolean;
  isToggle: boolean;
  isShort?: boolean;
  placeholder?: string;
  options?: SelectOption[];
}

interface ConditionsContext {
  /** `remove` is the path of a condition that can be removed, and `add` that of the list, on its last row. */
  rows: { fields: Field[]; remove: string | false; add: string | false }[];
}

interface BetContext {
  path: string;
  heading: string;
  name: Field;
  canRemove: boolean;
  hasSeveral: boolean;
  pays: { path: string; when: ConditionsContext; odds: Field }[];
}

export interface FormContext {
  name: Field;
  blurb: Field;
  rules: Field;
  dice: Field[];
  faces: { fields: Field[]; summary: string };
  bets: BetContext[] | false;
  showdown: { turn: Field[]; rank: Field; needs: Field[]; worth: Field[]; hasWorth: boolean; toggles: Field[] } | false;
  race: { goal: Field[]; tests: ConditionsContext[] } | false;
  isRefereed: boolean;
}

const numbered = (numbers: number[]): SelectOption[] =>
  numbers.map((number) => ({ value: String(number), label: formatNumber(number) }));

class FormDescriber {
  readonly #draft: Draft;
  readonly #faulty: string | undefined;

  constructor(draft: Draft, faulty: string | undefined) {
    this.#draft = draft;
    this.#faulty = faulty;
  }

  describe(): FormContext {
    const { family, bets, faces } = this.#draft;
    const { sides } = diceOf(this.#draft);
    return {
      name: this.#field("name"),
      blurb: this.#field("blurb", { placeholder: localize("TAVERN.Maker.Optional") }),
      rules: this.#field("rules"),
      dice: [
        this.#field("dice.count", { options: numbered(facesOf(MAX_DICE)) }),
        this.#field("dice.sides", { options: numbered(facesOf(MAX_SIDES).slice(1)) }),
      ],
      faces: {
        fields: range(sides).map((index) => this.#field(`faces.${index}`, { placeholder: String(index + 1) })),
        summary: faces.slice(0, sides).filter(Boolean).join(" · "),
      },
      bets: family === "wager" && bets.map((bet, index) => this.#bet(bet, index)),
      showdown: family === "showdown" && this.#showdown(),
      race: family === "race" && this.#race(),
      isRefereed: family === "refereed",
    };
  }

  #field(name: string, more: Partial<Field> = {}): Field {
    const value = valueAt(this.#draft, name) ?? "";
    const isToggle = typeof value === "boolean";
    const invalid = name === this.#faulty;
    return { name, label: fieldLabel(name), value: isToggle ? value : String(value), invalid, isToggle, ...more };
  }

  /** A face that the dice no longer have stays in the list until another is chosen. */
  #faceField(name: string, first: SelectOption[] = []): Field {
    const { sides } = diceOf(this.#draft);
    const chosen = Number(valueAt(this.#draft, name));
    const options = [...facesOf(sides), ...(chosen > sides ? [chosen] : [])].map((face) => ({
      value: String(face),
      label: this.#draft.faces[face - 1] || formatNumber(face),
    }));
    return this.#field(name, { options: [...first, ...options] });
  }

  #conditions(path: string, conditions: Condition[], { mayBeNever = false } = {}): ConditionsContext {
    const shown = isNever(conditions) ? conditions.slice(0, 1) : conditions;
    const rows = shown.map(({ kind }, index) => {
      const kinds = CONDITION_KINDS.filter((one) => one !== "never" || (mayBeNever && index === 0));
      const options = kinds.map((value) => ({ value, label: localize(`TAVERN.Maker.Condition.${value}`) }));
      const blanks = (BLANKS[kind] ?? []).map((blank) => {
        const name = `${path}.${index}.${blank}`;
        return blank === "face" ? this.#faceField(name) : this.#field(name, { isShort: true });
      });
      return {
        fields: [this.#field(`${path}.${index}.kind`, { options }), ...blanks],
        remove: index > 0 && `${path}.${index}`,
        add: index === shown.length - 1 && kind !== "never" && path,
      };
    });
    return { rows };
  }

  #bet(bet: DraftBet, index: number): BetContext {
    const path = `bets.${index}`;
    return {
      path,
      heading: localize("TAVERN.Maker.Bet", { number: formatNumber(index + 1) }),
      name: this.#field(`${path}.name`, { placeholder: usualBetName(bet, this.#draft.faces) }),
      canRemove: this.#draft.bets.length > 1,
      hasSeveral: bet.pays.length > 1,
      pays: bet.pays.map(({ when }, row) => ({
        path: `${path}.pays.${row}`,
        when: this.#conditions(`${path}.pays.${row}.when`, when),
        odds: this.#field(`${path}.pays.${row}.odds`),
      })),
    };
  }

  #showdown(): FormContext["showdown"] {
    const { count, sides } = diceOf(this.#draft);
    const { rank, needs, worth } = this.#draft;
    const none = { value: "", label: localize("TAVERN.Maker.NoFace") };
    const keeps = KEEPS.map((value) => ({ value, label: localize(`TAVERN.Maker.Keep.${value}`) }));
    const ranks = RANKS.map((value) => ({ value, label: localize(`TAVERN.Maker.Rank.${value}`) }));
    const valued = rank === "patterns" ? [] : facesOf(sides);
    // One empty list follows the last face that is chosen.
    const chosen = needs.slice(0, count).findLastIndex(Boolean) + 1;
    return {
      turn: [this.#field("throws", { isShort: true }), this.#field("keep", { options: keeps })],
      rank: this.#field("rank", { options: ranks }),
      needs: range(Math.min(count, chosen + 1)).map((index) => this.#faceField(`needs.${index}`, [none])),
      worth: valued.map((face) => this.#field(`worth.${face}`, { placeholder: String(face) })),
      hasWorth: valued.some((face) => worth[face]),
      toggles: [...(chosen > 0 ? ["inOrder"] : []), "hidden", "betting"].map((name) => this.#field(name)),
    };
  }

  #race(): FormContext["race"] {
    const options = GOALS.map((value) => ({ value, label: localize(`TAVERN.Maker.Goal.${value}`) }));
    const totals = ["goal.total", ...(this.#draft.goal.kind === "dealer" ? ["goal.dealerStandsOn"] : [])];
    return {
      goal: [this.#field("goal.kind", { options }), ...totals.map((name) => this.#field(name, { isShort: true }))],
      tests: (["bust", "wipe"] as const).map((name) => this.#conditions(name, this.#draft[name], { mayBeNever: true })),
    };
  }
}

/** `faulty` is the path of a field to mark as invalid. */
export function describeForm(draft: Draft, faulty: string | undefined): FormContext {
  return new FormDescriber(draft, faulty).describe();
}
