/** The built-in games, in the lobby's order. A new one is a folder beside these and a line in this list. */
import type { GameDefinition } from "../engine/contracts/game.js";
import type { Family } from "../engine/recipes/families.js";
import { cutpursesHand } from "./cutpurses-hand/index.js";
import { dragonsGambit } from "./dragons-gambit/index.js";
import { drakesGambit } from "./drakes-gambit/index.js";
import { fatesSpiral } from "./fates-spiral/index.js";
import { liarsDice } from "./liars-dice/index.js";
import { race } from "./race/index.js";
import { refereed } from "./refereed/index.js";
import { showdown } from "./showdown/index.js";
import { wager } from "./wager/index.js";

export const BUILT_IN_GAMES: readonly GameDefinition[] = [
  liarsDice,
  fatesSpiral,
  cutpursesHand,
  drakesGambit,
  dragonsGambit,
];

/** The families of games that are made of data. Each brings the recipes that are shipped with it. */
export const FAMILIES: readonly Family[] = [wager, showdown, race, refereed];
