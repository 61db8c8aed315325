/** What `templates/games/drakes-gambit.hbs` is given. A move is JSON, or `undefined` if it cannot be made now. */
import type { DieFace, SeatCard, Segment } from "../../../engine/contracts/game-ui.js";
import type { Wager } from "../wagers.js";

export type PieceContext = { card: number; label: string } | { symbol: string; die: DieFace };

export interface HandContext {
  pieces: PieceContext[];
  total: number;
  over: boolean;
  out: boolean;
  state: string | undefined;
  /** The total as a percentage of the target. */
  gauge: number;
  /** Shown only when the outright win is near. */
  pieceCount: string | false;
}

/** Whether a seat has declared its Blind Dice, and which, if the GM is peeking. */
export interface SealContext {
  sealed: boolean;
  peeked: string[] | undefined;
}

export interface SeatContext extends SeatCard, HandContext {
  seal: SealContext | false;
  /** A rolled die whose sign has yet to be chosen. */
  unsigned: DieFace | false;
  /** One for each hand that it takes to win the match. */
  stars: boolean[];
  starsLabel: string;
  diceLeft: string;
  declared: string[] | undefined;
}

export interface LastHandContext {
  number: number;
  result: Segment[];
  /** Each seat's total, in one line. */
  totals: Segment[] | false;
}

export interface PriceTag extends Wager {
  name: string;
  price: string;
}

export interface TagForSale extends PriceTag {
  move: string | undefined;
  reach: string;
}

export interface SignsContext {
  die: DieFace;
  choices: { label: string; outcome: string; look: string; move: string | undefined }[];
}

export interface DrawContext {
  /** A draw after which the dice are shown whatever the card, while the seat can still buy one. */
  drawForDice: string | undefined | false;
  stand: string | undefined;
  standLabel: string;
}

export interface OfferContext {
  tags: TagForSale[];
  hasMore: boolean;
  pass: string | undefined;
  passLabel: string;
  passBusts: boolean;
}

export type ControlsContext =
  | { idle: true }
  | { draw: DrawContext }
  | { offer: OfferContext }
  | { signs: SignsContext };

export interface DeclarationContext {
  isOpen: boolean;
  tags: (PriceTag & { canPick: boolean })[];
  slots: Partial<PriceTag & { putBack: string }>[];
  cost: string;
  seal: string | undefined;
}

export interface DrakesContext {
  heading: string;
  goal: string;
  inPlay: boolean;
  seats: SeatContext[];
  /** The viewer's own hand, for the compact window. */
  own: SeatContext | false | undefined;
  lastHand: LastHandContext | null;
  declaration: DeclarationContext | false;
  controls: ControlsContext | false;
}
