/** Rolls the four skill checks for a temporary actor, with the GM's own formulas. */
import { chosenFormulas } from "../../foundry/checks/formula-setting.js";
import { resolveFormula } from "../../foundry/checks/formula.js";
import type { Checks } from "../../table/ports.js";
import { CHECKS, type Check } from "../../table/roleplay/checks.js";
import { tryRead } from "../../util/try-read.js";
import { Fault, type Line } from "../line.js";
import { characters } from "./actors.js";

function anyCharacterHas(reference: string): boolean {
  return characters().some(
    (actor) => tryRead(() => resolveFormula(reference, actor.getRollData()).missing.length) === 0,
  );
}

/** The port hides a broken formula behind a plain d20, and counts a missing number as 0, so both are looked for here. */
async function tryCheck(port: Checks, actor: Actor.Implementation, check: Check): Promise<void> {
  const { formula, missing } = resolveFormula(chosenFormulas()[check], actor.getRollData());
  // A blank sheet may lack a skill that a finished character has.
  const unknown = missing.filter((reference) => !anyCharacterHas(reference));
  if (unknown.length > 0) throw new Fault("NoNumber", { paths: unknown.join(", ") });
  const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
  const totals = [total, await port.roll(actor.uuid, check)];
  if (!totals.every(Number.isFinite)) throw new Fault("NoTotal", { formula });
}

export function skillLines(port: Checks, sharedActor: () => Promise<Actor.Implementation>): Line[] {
  return CHECKS.map((check) => ({
    id: check,
    needs: "actors",
    run: async () => tryCheck(port, await sharedActor(), check),
  }));
}
