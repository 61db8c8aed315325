import type { BoardProps } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { localize } from "../../../foundry/text/localize.js";
import type { Choice, Die, DragonsBoard, DragonsOptions, Power } from "../board.js";
import { probabilityOf, type Odds } from "../odds.js";
import type { DragonsMove } from "../rules.js";

export type DragonsProps = BoardProps<DragonsOptions, DragonsBoard, Choice, DragonsMove>;

export const KEY_PREFIX = "TAVERN.dragons-gambit";

export const POWERS: Record<Die, Power[]> = {
  8: ["precisionBonus", "reversalChance"],
  10: ["doubleDown", "lucksFavor"],
  12: [],
  20: ["criticalWin", "criticalFailure", "highRisk"],
};

export function dragonsText(key: KeyUnder<typeof KEY_PREFIX>, args: Record<string, string> = {}): string {
  return localize(`${KEY_PREFIX}.${key}`, args);
}

export function percent(odds: Odds): string {
  return probabilityOf(odds).toLocaleString(game.i18n.lang, { style: "percent" });
}
