/** What `templates/games/wager.hbs` is given. A move is JSON, or `undefined` if it cannot be made now. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { Trend } from "../../../foundry/chat/standings.js";
import type { SelectContext } from "../../../ui/framework/forms.js";

export interface SignedAmount {
  text: string;
  trend: Trend;
}

export interface SeatContext extends SeatCard {
  out: boolean;
  /** What the seat has bet in this round, or that it has left. */
  state: string;
  /** What the rounds that have been thrown come to. The seat itself shows that once the match is over. */
  total: SignedAmount | false;
}

/** One bet's place on the cloth. */
export interface SpotContext {
  index: number;
  name: string;
  die: DieFace | undefined;
  odds: string;
  /** The last throw paid this bet. It is shown until the viewer bets again, as is `result`. */
  paid: boolean;
  result: SignedAmount | false;
  /** The viewer's coin on it. */
  pile: string | false;
  hasLongAmount: boolean;
  /** The other seats that have coin on it. */
  others: SeatCard[];
}

export interface TurnContext {
  /** How much one click puts on the cloth. */
  sizes: SelectContext | false;
  canTakeBack: boolean;
  leave: string | undefined;
  pass: string | undefined;
  /** Places the bets on the cloth, or else the last round's again. */
  confirm: { id: string; label: string; amount: string; move: string } | undefined;
}

export interface WagerContext {
  seats: SeatContext[];
  round: number;
  dice: DieFace[];
  caption: Segment[];
  result: SignedAmount | false;
  problem: Segment[] | undefined;
  spots: SpotContext[];
  /** There are more bets than fit in a row, so the cloth may scroll. */
  crowded: boolean;
  seated: boolean;
  turn: TurnContext | false;
}
