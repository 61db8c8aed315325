import { refuse, type Refusal } from "./message.js";

export type OptionValue = boolean | number | string;
export type Options = Record<string, OptionValue>;

interface NumberSpec {
  kind: "number";
  initial: number;
  min: number;
  max: number;
  step: number;
  /** Makes the option an amount of coin, of one stake or more, in which 0 stands for this many stakes. */
  stakes?: number;
}

export type OptionSpec =
  | { kind: "toggle"; initial: boolean }
  | NumberSpec
  | { kind: "choice"; initial: string; choices: readonly string[] };

/** A game describes its options as data, so that one parser and one form serve every game. */
export type OptionSpecs<O = Options> = Record<keyof O, OptionSpec>;

export const toggle: OptionSpec = { kind: "toggle", initial: false };

export function wholeNumber(initial: number, min: number, max: number, step = 1): NumberSpec {
  return { kind: "number", initial, min, max, step };
}

export function choice(initial: string, choices: readonly string[]): OptionSpec {
  return { kind: "choice", initial, choices };
}

function readOption(option: string, spec: OptionSpec, value: unknown): OptionValue | Refusal {
  switch (spec.kind) {
    case "toggle":
      return typeof value === "boolean" ? value : refuse("TAVERN.Refused.OptionToggle", { option });
    case "choice":
      if (typeof value === "string" && spec.choices.includes(value)) return value;
      return refuse("TAVERN.Refused.OptionChoice", { option, choices: spec.choices.join(", ") });
    case "number": {
      const { min, max, step } = spec;
      if (typeof value === "number" && value >= min && value <= max && value % step === 0) return value;
      if (step === 1) return refuse("TAVERN.Refused.OptionRange", { option, min, max });
      return refuse("TAVERN.Refused.OptionStep", { option, min, max, step });
    }
  }
}

/** Checks the options that were given and fills in the rest. */
export function readOptions(specs: OptionSpecs, given: Record<string, unknown>): { options: Options } | Refusal {
  const stranger = Object.keys(given).find((option) => !Object.hasOwn(specs, option));
  if (stranger !== undefined) {
    return refuse("TAVERN.Refused.OptionUnknown", { option: stranger, known: Object.keys(specs).join(", ") });
  }
  const options: Options = {};
  for (const [option, spec] of Object.entries(specs)) {
    const value = given[option] === undefined ? spec.initial : readOption(option, spec, given[option]);
    if (typeof value === "object") return value;
    options[option] = value;
  }
  return { options };
}
