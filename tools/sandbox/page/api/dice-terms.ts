import { notOffered, strict, strictClass } from "./strict.js";

export const diceConfig = strict("CONFIG.Dice", { randomUniform: (): number => Math.random(), rolls: [] as unknown[] });

interface DieResult {
  result: number;
  active: boolean;
}

export type TermData =
  | { class: "Die"; number: number; faces: number; results: DieResult[] }
  | { class: "NumericTerm"; number: number }
  | { class: "OperatorTerm"; operator: string };

export class Die {
  constructor(
    readonly number: number,
    readonly faces: number,
    readonly results: DieResult[] = [],
  ) {}

  get formula(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** A low draw is a high face. */
  randomFace(): number {
    return Math.ceil((1 - diceConfig.randomUniform()) * this.faces);
  }

  toJSON(): TermData {
    return { class: "Die", number: this.number, faces: this.faces, results: this.results };
  }
}

export class NumericTerm {
  constructor(readonly number: number) {}

  get formula(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  toJSON(): TermData {
    return { class: "NumericTerm", number: this.number };
  }
}

export class OperatorTerm {
  constructor(readonly operator: string) {}

  get formula(): string {
    return ` ${this.operator} `;
  }

  toJSON(): TermData {
    return { class: "OperatorTerm", operator: this.operator };
  }
}

[Die, NumericTerm, OperatorTerm].forEach(strictClass);

export type Term = Die | NumericTerm | OperatorTerm;

const MOST_DICE = 999;
const OPERAND = String.raw`\s*(\d*d[1-9]\d*|-?\d+)\s*`;
const SUM = new RegExp(`^${OPERAND}([+-]${OPERAND})*$`, "i");

export const isFormula = (formula: string): boolean => SUM.test(formula);

export function parseFormula(formula: string): Term[] {
  if (!isFormula(formula)) throw notOffered(`the formula "${formula}": only sums of plain dice and whole numbers`);
  return formula.split(/(?<=\d\s*)([+-])/).map((token) => {
    if (token === "+" || token === "-") return new OperatorTerm(token);
    const [count, faces] = token.trim().split(/d/i);
    if (faces === undefined) return new NumericTerm(Number(count));
    if (Number(count) > MOST_DICE) throw new Error(`A term may roll at most ${MOST_DICE} dice.`);
    return new Die(Number(count || 1), Number(faces));
  });
}

export function termFromData(data: TermData): Term {
  if (data.class === "Die") return new Die(data.number, data.faces, structuredClone(data.results));
  return data.class === "NumericTerm" ? new NumericTerm(data.number) : new OperatorTerm(data.operator);
}
