/** 3D dice, on this screen alone. In a hidden tab their promises do not settle, so no wait for them is unbounded. */
import * as v from "valibot";
import type { Seat } from "../../table/model/table.js";
import type { Cancel } from "../../table/ports.js";
import { tryRead } from "../../util/try-read.js";
import { MODULE_ID } from "../module.js";
import { rollShowing } from "../ports/dice.js";
import { speakingActor } from "../ports/people.js";

declare module "fvtt-types/configuration" {
  // oxlint-disable-next-line typescript/no-namespace -- the type package declares its hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollComplete: (message: string) => void;
    }
  }
}

const dice3dSchema = v.object({ showForRoll: v.function() });

/** Whose dice they are; `undefined` for the dealer's. */
export type Roller = Pick<Seat, "user" | "actor"> | undefined;

function dice3d(): v.InferOutput<typeof dice3dSchema> | undefined {
  const found: unknown = Reflect.get(game, "dice3d");
  return v.is(dice3dSchema, found) ? found : undefined;
}

/** Dice So Nice is there, and someone could see its dice. */
export function has3dDice(): boolean {
  return dice3d() !== undefined && !document.hidden;
}

/**
 * Dice So Nice knows an NPC by the speaker's actor. An NPC without one to name is hidden here by the same setting, or
 * its dice alone would show, and point to its disguise.
 */
function isHiddenNpc(roller: Roller, actor: string | null): boolean {
  if (roller?.user !== null || actor !== null) return false;
  return tryRead(() => game.settings.get("dice-so-nice", "hideNpcRolls")) ?? false;
}

/** Throws dice in the roller's colours. Resolves once they have settled, or to `false` if they are not shown. */
export async function showDice(sides: number[], faces: number[], roller: Roller): Promise<boolean> {
  const actor = speakingActor(roller?.actor);
  if (!has3dDice() || isHiddenNpc(roller, actor)) return false;
  try {
    const roll = await rollShowing(sides, faces);
    const user = game.users.get(roller?.user ?? "") ?? game.users.activeGM ?? game.user;
    const speaker = actor === null ? null : { actor };
    // It gives `undefined` for dice that it shows and does not wait for.
    return (await dice3d()?.showForRoll(roll, user, false, null, false, null, speaker)) !== false;
  } catch (error) {
    console.warn(`${MODULE_ID} | No 3D dice.`, error);
    return false;
  }
}

/** Reports each roll of a table's that Dice So Nice has finished showing from chat. */
export function watchChatDice(table: string, settled: () => void): Cancel {
  const hook = Hooks.on("diceSoNiceRollComplete", (id) => {
    if (game.messages.get(id)?.content.includes(table)) settled();
  });
  return () => Hooks.off("diceSoNiceRollComplete", hook);
}
