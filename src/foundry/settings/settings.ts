/** The settings that a GM sees. What the module stores for itself is in `stored-values.ts`. */
import { announceChange } from "../change-events.js";
import { MODULE_ID } from "../module.js";
import { DEFAULT_CHIP_STAKE, DEFAULT_COIN_STAKE, DEFAULT_NPC_PACE, DEFAULT_STARTING_CHIPS } from "./defaults.js";

export type ChatDetail = "results" | "highlights" | "rolls";

interface Labelled {
  name: string;
  hint: string;
  scope: "world";
  config: true;
  onChange: () => void;
}

function labelled(setting: string): Labelled {
  const key = `TAVERN.Setting.${setting}`;
  return { name: `${key}.Name`, hint: `${key}.Hint`, scope: "world", config: true, onChange: announceChange };
}

export function registerSettings(): void {
  game.settings.register(MODULE_ID, "chatDetail", {
    ...labelled("chatDetail"),
    type: String,
    choices: {
      results: "TAVERN.Setting.chatDetail.results",
      highlights: "TAVERN.Setting.chatDetail.highlights",
      rolls: "TAVERN.Setting.chatDetail.rolls",
    },
    default: "highlights",
  });
  game.settings.register(MODULE_ID, "npcPace", {
    ...labelled("npcPace"),
    type: Number,
    range: { min: 0, max: 5, step: 0.25 },
    default: DEFAULT_NPC_PACE,
  });
  game.settings.register(MODULE_ID, "tableTalk", { ...labelled("tableTalk"), type: Boolean, default: true });
  game.settings.register(MODULE_ID, "odds", { ...labelled("odds"), type: Boolean, default: false });
  game.settings.register(MODULE_ID, "sounds", { ...labelled("sounds"), scope: "client", type: Boolean, default: true });
  for (const key of ["savedTables", "oddsFor", "ownDiceFor", "checkModifiers", "games"] as const) {
    game.settings.register(MODULE_ID, key, {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange: announceChange,
    });
  }
  game.settings.register(MODULE_ID, "startingChips", {
    ...labelled("startingChips"),
    type: Number,
    default: DEFAULT_STARTING_CHIPS,
  });
  game.settings.register(MODULE_ID, "playerTables", { ...labelled("playerTables"), type: Boolean, default: false });
  game.settings.register(MODULE_ID, "playerCoinStake", {
    ...labelled("playerCoinStake"),
    type: String,
    default: DEFAULT_COIN_STAKE,
    onChange(typed) {
      void import("./player-stake.js").then(({ warnOfBadStake }) => warnOfBadStake(typed));
      announceChange();
    },
  });
  game.settings.register(MODULE_ID, "playerChipStake", {
    ...labelled("playerChipStake"),
    type: Number,
    default: DEFAULT_CHIP_STAKE,
  });
}
