import { getProperty, type Data } from "../../shared/objects.js";
import { Die, diceConfig, OperatorTerm, parseFormula, termFromData, type Term, type TermData } from "./dice-terms.js";
import { isTypedIn, RollResolver } from "./roll-resolver.js";
import { strictClass } from "./strict.js";
import { escapeHTML } from "./utils.js";

interface RollData {
  class: string;
  options: Data;
  dice: never[];
  formula: string;
  terms: TermData[];
  total: number | undefined;
  evaluated: boolean;
}

const REFERENCE = /@([\w.-]+)/g;

/** The hardest reading: text is spliced in as formula, and a reference that leads nowhere stays and cannot be rolled. */
function replaceReferences(formula: string, data: Data): string {
  return formula.replace(REFERENCE, (reference, path: string) => {
    const value = getProperty(data, path);
    return typeof value === "number" || typeof value === "string" ? String(value) : reference;
  });
}

/** `CONFIG.Dice.rolls`. A system puts its own class first, and may leave the plain one out. */
const rollClasses = (): (typeof Roll)[] => diceConfig.rolls as (typeof Roll)[];

export class Roll {
  static readonly RESOLVERS = new Map<Roll, RollResolver>();

  terms: Term[];
  #total: number | undefined;

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.terms = parseFormula(replaceReferences(formula, data));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (rollClasses()[0] ?? Roll)(formula, data, options);
  }

  static identifyFulfillableTerms(terms: Term[]): Die[] {
    return terms.filter((term) => term instanceof Die).filter(isTypedIn);
  }

  /** Also false for a formula that is beyond the sandbox. */
  static validate(formula: string): boolean {
    try {
      parseFormula(formula.replace(REFERENCE, "1"));
      return true;
    } catch {
      return false;
    }
  }

  /** The hardest reading: even a plain `Roll` is rebuilt only if its class is listed. */
  static fromData(data: RollData): Roll {
    const RollClass = rollClasses().find(({ name }) => name === data.class);
    if (!RollClass) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls.`);
    const roll = new RollClass(data.formula, {}, data.options);
    roll.terms = data.terms.map(termFromData);
    if (data.evaluated) roll.#total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return Roll.fromData(JSON.parse(json) as RollData);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this.#total;
  }

  async evaluate({ minimize = false, maximize = false, allowInteractive = true } = {}): Promise<this> {
    if (this.#total !== undefined) throw new Error("This Roll has already been evaluated and is now immutable.");
    const typedIn = allowInteractive && !minimize && !maximize ? Roll.identifyFulfillableTerms(this.terms) : [];
    if (typedIn.length > 0) {
      const resolver = new RollResolver(typedIn);
      Roll.RESOLVERS.set(this, resolver);
      await resolver.awaitFulfillment();
      Roll.RESOLVERS.delete(this);
    }
    for (const die of this.dice) {
      while (die.results.length < die.number) {
        die.results.push({ result: minimize ? 1 : maximize ? die.faces : die.randomFace(), active: true });
      }
    }
    let total = 0;
    let sign = 1;
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign = term.operator === "-" ? -1 : 1;
      else total += sign * term.total;
    }
    this.#total = total;
    return this;
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (this.#total === undefined) await this.evaluate();
    const faces = this.dice.flatMap((die) =>
      die.values.map((value) => `<li class="roll die d${Number(die.faces)}">${Number(value)}</li>`),
    );
    return `<div class="dice-roll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      <div class="dice-tooltip"><ol class="dice-rolls">${isPrivate ? "" : faces.join("")}</ol></div>
      <h4 class="dice-total">${isPrivate ? "?" : Number(this.#total)}</h4>
    </div></div>`;
  }

  toJSON(): RollData {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: total !== undefined };
  }
}

strictClass(Roll);
diceConfig.rolls.push(Roll);
