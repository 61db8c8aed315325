/** What `templates/games/refereed.hbs` is given. */
import type { DieFace, SeatCard } from "../../../engine/contracts/game-ui.js";
import type { SelectContext } from "../../../ui/framework/forms.js";

export interface HandContext {
  dice: DieFace[];
  /** The dice of the cup that the viewer may see. */
  cup: DieFace[];
  /** Says that the cup is down. */
  cupLabel: string | false;
  /** How many dice are under it, if the viewer may not see them. */
  unseen: number | false;
}

export interface MoveButton {
  label: string;
  /** `undefined` disables the button. */
  move: string | undefined;
}

export interface ControlsContext {
  amount: { typed: string; placeholder: string };
  bet: MoveButton | false;
  call: MoveButton | false;
  /** `false` for a recipe of one die. */
  count: SelectContext | false;
  roll: string;
  rollHidden: string;
  canShow: boolean;
}

export interface RefereedContext {
  seats: (SeatCard & HandContext & { out: boolean; paid: string })[];
  /** The GM's own rules by paragraph, or else the game's description. */
  rules: string[];
  /** The viewer's hand. */
  own: HandContext | false;
  controls: ControlsContext | false;
}
