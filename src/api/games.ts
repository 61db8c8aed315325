/** Lets other modules add their games. */
import { kit, type Kit } from "../engine/kit.js";
import { isRefusal } from "../engine/message.js";
import { registerGame } from "../engine/registry.js";
import { MODULE_ID } from "../foundry/module.js";
import { localizePlainly } from "../foundry/text/localize-plainly.js";

export interface GameRegistration {
  register: typeof registerGame;
  kit: Kit;
}

declare module "fvtt-types/configuration" {
  // oxlint-disable-next-line typescript/no-namespace -- the type package declares its hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      "tavernGambit.registerGames": (registration: GameRegistration) => void;
    }
  }
}

/** Runs at `setup`, so that a module can listen from its script or from its own `init`. */
export function callRegisterGames(): void {
  const register: typeof registerGame = (definition) => {
    const answer = registerGame(definition);
    // A listener is unlikely to look at the answer, and its game would then be missing without a word.
    if (isRefusal(answer)) {
      const { member, problem } = answer.refused.args ?? {};
      console.error(
        `${MODULE_ID} | ${localizePlainly(answer.refused.key, { member: String(member), problem: String(problem) })}`,
      );
    }
    return answer;
  };
  Hooks.callAll<"tavernGambit.registerGames">("tavernGambit.registerGames", { register, kit });
}
