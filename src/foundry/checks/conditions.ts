/** dnd5e leaves exhaustion out of a skill's total and applies it as it rolls, so the system is asked for it. */
import * as v from "valibot";
import { NO_MODIFIER, type CheckModifier } from "../../table/roleplay/checks.js";

const actorSchema = v.object({ addRollExhaustion: v.function(), hasConditionEffect: v.function() });

/** What an actor's conditions do to a check. A formula that reads exhaustion itself is not given the penalty twice. */
export function conditionModifier(actor: Actor.Implementation, formula: string): CheckModifier {
  if (game.system.id !== "dnd5e" || !v.is(actorSchema, actor)) return NO_MODIFIER;
  const added: { exhaustion?: unknown } = {};
  if (!/@[\w.]*exhaustion/.test(formula)) actor.addRollExhaustion([], added);
  return {
    // Poison, and exhaustion under the 2014 rules.
    mode: actor.hasConditionEffect("abilityCheckDisadvantage") === true ? "disadvantage" : "normal",
    bonus: typeof added.exhaustion === "number" ? added.exhaustion : 0,
  };
}
