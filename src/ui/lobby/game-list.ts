/** The lobby's list of games. One section of it is open at a time, so that it stays short however many there are. */
import type { DieFace } from "../../engine/contracts/game-ui.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { worldGames } from "../../foundry/settings/games.js";
import { gameName } from "../../foundry/text/game-text.js";
import { dieFace } from "../../foundry/text/messages.js";
import { formatCount, formatNumber } from "../../foundry/text/numbers.js";
import { readEntries } from "../../table/ledger/ledger.js";
import { uiFor } from "../board/game-uis.js";
import { offeredGames } from "../shared/offered-games.js";
import { likelyMinutes, sectionsOf, type Section } from "./game-sections.js";
import type { TableDraft } from "./table-draft.js";

interface GameListing {
  id: string;
  name: string;
  emblem: DieFace;
  length: string | undefined;
  chosen: boolean;
}

export interface SectionListing {
  id: Section;
  label: LanguageKey;
  count: string;
  /** The top section needs a heading only while it is closed. */
  hasHeading: boolean;
  open: boolean;
  games: GameListing[];
}

function lengthText(minutes: number): string {
  return formatCount(
    "TAVERN.Lobby.Minutes",
    minutes < 10 ? Math.max(1, Math.round(minutes)) : 5 * Math.round(minutes / 5),
  );
}

function describeGame(draft: TableDraft, ref: GameRef, seats: number): GameListing {
  const { emblem } = uiFor(ref);
  const minutes = likelyMinutes(ref, seats, draft.optionsOf(ref));
  return {
    id: ref.game,
    name: gameName(ref),
    emblem: dieFace(emblem.sides, emblem.face, ref),
    length: minutes === undefined ? undefined : lengthText(minutes),
    chosen: ref.game === draft.game,
  };
}

/** The ids of the games of the world's tables and latest ledger entries, newest first. */
function recentGames(): string[] {
  return [...readEntries(store, 1), ...session().client.tables].flatMap(({ game }) => game ?? []).toReversed();
}

export class GameList {
  readonly #draft: TableDraft;
  /** Read once, so that no game moves under the pointer. The remembered game leads, and so is always in sight. */
  readonly #recent: string[];
  #open: Section = "top";
  /** The game of a saved table, which is still played when the game is hidden. */
  #saved: string | undefined;

  constructor(draft: TableDraft) {
    this.#draft = draft;
    this.#recent = [draft.game, ...recentGames()];
  }

  open(section: Section): void {
    this.#open = this.#open === section ? "top" : section;
  }

  /** Call when a saved table has been loaded into the draft. */
  showSavedGame(): void {
    this.#saved = this.#draft.game;
    const holding = this.#sections.find(([, games]) => games.some(({ game }) => game === this.#saved));
    this.#open = holding?.[0] ?? "top";
  }

  /** Moves the draft from a hidden game to the first that is listed. Returns whether the draft has a game to play. */
  leaveHiddenGame(): boolean {
    const { game: id } = this.#draft;
    if (id === this.#saved || !worldGames()?.hidden.includes(id)) return true;
    const first = this.#sections[0]?.[1][0];
    if (first) this.#draft.choose({ game: first.game });
    return first !== undefined;
  }

  describe(): SectionListing[] {
    const draft = this.#draft;
    // A player's draft has no other seats, so count every player who is online.
    const seats = game.user.isGM ? draft.seats.length : game.users.filter(({ active, isGM }) => active && !isGM).length;
    const sections = this.#sections;
    const [open] = sections.find(([id]) => id === this.#open) ?? sections[0] ?? [];
    return sections.map(([id, refs]) => {
      const games = id === open ? refs.map((ref) => describeGame(draft, ref, seats)) : [];
      return {
        id,
        label: `TAVERN.Lobby.Section.${id}`,
        count: formatNumber(refs.length),
        hasHeading: id !== "top" || id !== open,
        open: id === open,
        games: id === "top" ? games : games.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
      };
    });
  }

  get #sections(): [Section, GameRef[]][] {
    return sectionsOf(offeredGames(), this.#recent);
  }
}
