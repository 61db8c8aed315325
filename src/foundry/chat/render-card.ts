/** The chat cards, and what each template in `templates/chat` is given. */
import type { DieFace, Portrait, Segment } from "../../engine/contracts/game-ui.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { renderTemplate } from "../text/templates.js";
import type { DowntimeCardContext } from "./downtime-card.js";
import type { SideStakeResults } from "./side-stake-results.js";
import type { Result } from "./standings.js";

export interface TableCardContext {
  table: string;
  title: string;
  description: string | false;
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
  title: string;
  competition: string | undefined;
  players: string;
  unpaid: Segment[][];
}

interface CardContexts {
  table: TableCardContext;
  result: ResultCardContext;
  downtime: DowntimeCardContext;
  roll: { title: string; dice: DieFace[]; table: string };
  speech: { words: string };
  announcement: { title: string; line: Segment[] };
  tavern: { tavern: string; name: string; img: string | undefined; description: string; stakes: string };
  bulletin: { competition: string; name: string[]; lines: Segment[][] };
}

/** Chat finds inline rolls and links within one text node, even in escaped text. An empty element ends the node. */
export function withoutEnrichment(html: string): string {
  return html.replace(/>[^<]+/g, (text) => text.replace(/(?:[[@]|&amp;|:(?=\/))(?=.)/g, "$&<span></span>"));
}

export async function renderCard<Kind extends keyof CardContexts>(
  kind: Kind,
  context: CardContexts[Kind],
): Promise<string> {
  return withoutEnrichment(await renderTemplate(`chat/${kind}`, context));
}
