/**
 * The chat cards, and what each template in `templates/chat` is given. Our own words must reach a card as the result
 * of `phrase`, or in an element with `data-text`, or else a reader with another language sees them untranslated.
 */
import type { DieFace, Portrait, Segment } from "../../engine/contracts/game-ui.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { MODULE_ID } from "../module.js";
import { renderTemplate } from "../text/templates.js";
import type { DowntimeCardContext } from "./downtime-card.js";
import { numberPhrases, type CardSubject, type Wording } from "./card-wording.js";
import type { SideStakeResults } from "./side-stake-results.js";
import type { Result } from "./standings.js";

export interface TableCardContext {
  table: string;
  title: Segment[];
  description: Segment[] | false;
  /** A referee's own rules, by paragraph. Players have no other way to know them before they sit down. */
  rules?: string[];
  state: LanguageKey;
  terms: Segment[][];
  seats: Portrait[];
  /** While the match goes on, each reader draws its highlights from the flag, so that a new one sends no markup. */
  isLive?: boolean;
  highlights: Segment[][];
  /** `players` has the ids of the seated users, separated by spaces. Each browser keeps the button that fits its user. */
  buttons: { players: string; hasRoom: boolean } | false;
}

interface ResultCardContext extends Partial<Result>, SideStakeResults {
  table: string;
  match: string;
  title: Segment[];
  competition: string | undefined;
  players: string;
  unpaid: Segment[][];
}

interface CardContexts {
  table: TableCardContext;
  result: ResultCardContext;
  downtime: DowntimeCardContext;
  roll: { title: Segment[]; dice: DieFace[]; table: string };
  announcement: { title: Segment[]; line: Segment[] };
  tavern: { tavern: string; name: string; img: string | undefined; description: string; stakes: Segment[] };
  speech: { words: string };
  bulletin: { competition: string; name: string[]; lines: Segment[][] };
}

/** Chat finds inline rolls and links within one text node, even in escaped text. An empty element ends the node. */
export function withoutEnrichment(html: string): string {
  return html.replace(/>[^<]+/g, (text) => text.replace(/(?:[[@]|&amp;|:(?=\/))(?=.)/g, "$&<span></span>"));
}

/** What a chat message stores of a card. */
export interface RenderedCard {
  content: string;
  flags: { [MODULE_ID]: { wording: Wording } };
}

export async function renderCard<Kind extends keyof CardContexts>(
  kind: Kind,
  context: CardContexts[Kind],
  { money, coinage, scoresOf, byDealer }: CardSubject = {},
): Promise<RenderedCard> {
  const wording = { lang: game.i18n.lang, money, coinage, scoresOf, byDealer, phrases: numberPhrases(context) };
  const content = withoutEnrichment(await renderTemplate(`chat/${kind}`, context));
  return { content, flags: { [MODULE_ID]: { wording } } };
}
