/** What the check settings window shows for formulas that are not yet saved. */
import { conditionModifier } from "../../foundry/checks/conditions.js";
import { formulaProblem, resolveFormula } from "../../foundry/checks/formula.js";
import { hasPresets, presetFormulas, type Formulas } from "../../foundry/checks/presets.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { CHECKS, type Check } from "../../table/roleplay/checks.js";

interface Preview {
  resolved?: string;
  caution?: string;
}

interface CheckRow extends Preview {
  check: Check;
  formula: string;
  name: string;
  use: string;
  isBroken: boolean;
  problem?: string;
}

export interface CheckSettingsContext {
  hint: string;
  restore: string;
  isPreset: boolean;
  rows: CheckRow[];
  saveProblem?: string;
}

const nameOf = (check: Check): string => localize(`TAVERN.Checks.Name.${check}`);

function preview(formula: string, actor: Actor.Implementation): Preview {
  const failure = { caution: sentence({ key: "TAVERN.Checks.Settings.Fails", args: { name: actor.name } }) };
  try {
    const { formula: resolved, missing } = resolveFormula(formula, actor.getRollData());
    if (!Roll.validate(resolved)) return failure;
    const args = { name: actor.name, paths: missing.join(", ") };
    const { mode, bonus } = conditionModifier(actor, formula);
    const cautions = [
      missing.length > 0 && sentence({ key: "TAVERN.Checks.Settings.Missing", args }),
      bonus !== 0 && sentence({ key: "TAVERN.Checks.Settings.Exhausted", args }),
      mode === "disadvantage" && sentence({ key: "TAVERN.Checks.Settings.Disadvantage", args }),
    ];
    return {
      resolved: (bonus === 0 ? resolved : `${resolved} + ${bonus}`).replace(/\+\s*-/g, "- "),
      caution: cautions.filter(Boolean).join(" "),
    };
  } catch {
    // A system's own getters run while its roll data is read.
    return failure;
  }
}

function describeRow(check: Check, formula: string, actor: Actor.Implementation | undefined): CheckRow {
  const problem = formulaProblem(formula);
  return {
    check,
    formula,
    name: nameOf(check),
    use: `TAVERN.Checks.Use.${check}`,
    isBroken: problem !== undefined,
    ...(problem ? { problem: sentence(problem) } : actor && preview(formula, actor)),
  };
}

/** Why these formulas cannot be saved, if they cannot. */
export function saveProblem(formulas: Formulas): string | undefined {
  for (const check of CHECKS) {
    const problem = formulaProblem(formulas[check]);
    if (!problem) continue;
    return sentence({ key: "TAVERN.Checks.Settings.Refused", args: { check: nameOf(check), why: sentence(problem) } });
  }
  return undefined;
}

export function describeFormulas(formulas: Formulas, actor: Actor.Implementation | undefined): CheckSettingsContext {
  const presets = presetFormulas();
  const source = hasPresets() ? "preset" : "plain";
  return {
    hint: sentence({ key: `TAVERN.Checks.Settings.Source.${source}`, args: { system: game.system.title } }),
    restore: `TAVERN.Checks.Settings.Restore.${source}`,
    isPreset: CHECKS.every((check) => formulas[check] === presets[check]),
    rows: CHECKS.map((check) => describeRow(check, formulas[check], actor)),
  };
}
