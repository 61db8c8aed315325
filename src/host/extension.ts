/** How roleplay and competitions take part in play without `host/play` knowing of them. `host.ts` lists them. */
import type { GameEvent } from "../engine/message.js";
import type { DiceWait, Match, Move } from "../engine/state.js";
import type { Entry } from "../table/ledger/ledger.js";
import type { Forfeit } from "../table/model/stakes.js";
import type { Table } from "../table/model/table.js";
import type { Throw } from "../table/ports.js";
import type { StoreKey } from "../table/storage/keys.js";

/** Something that the host will do after a delay, unless a person acts first. */
export interface ScheduledAction {
  /** Stays the same while the action is wanted, so that its timer keeps running. */
  key: string;
  delayMs: number;
  /** It may rightly change nothing, and is then not tried again. */
  once?: boolean;
  act(): Promise<void>;
}

/** An extension's part in one commit. The hooks can share a draft, which is dropped if the commit is refused. */
export interface CommitHooks {
  /** Returns the move that an NPC makes, given the one that its strategy chose. */
  npcMove(match: Match, seat: number, chosen: Move): Promise<Move>;
  /** Returns the throw that counts, given the one that was rolled. */
  diceThrown(match: Match, wait: DiceWait, thrown: Throw): Promise<Throw>;
  /** Runs before any coin moves and before `next` is written. `match` is `next.match` with its secrets. */
  beforeCommit(next: Table, match: Match): Promise<void>;
}

export interface DealAdditions {
  /** Stored with the deal. */
  changes: Partial<Table>;
  events: GameEvent[];
}

/** Stored with an undo, in the same write. */
export interface UndoAdditions {
  /** The ids of the lost pledges that the undo closes. */
  closed: string[];
  /** The pledges that their winners now owe back. */
  owedBack: Forfeit[];
  afterWrite(): Promise<void>;
}

/** Stored work that a crash or a failed write can leave unfinished. */
export interface Backlog {
  isStoredIn(key: StoreKey): boolean;
  isWaiting(): boolean;
  finish(): Promise<void>;
}

/** Each hook is called on every extension that has it, in the order of the list. */
export interface HostExtension {
  /** Runs before any stake is taken, and may refuse. `asSeated` is the table before its seats were refreshed. */
  beforeDeal?(table: Table, asSeated: Table): DealAdditions;
  /** Called as a deal or a move begins. A GM's ending or verdict is committed without hooks. */
  commitHooks?(table: Table): CommitHooks | undefined;
  /** Runs once a finished match is paid, before the table is marked `settled`. A crash makes it run again. */
  afterPayout?(table: Table): Promise<void>;
  /** An action that comes before any NPC's move, turn clock or rematch at a table that is not halted. */
  urgentAction?(table: Table): ScheduledAction | undefined;
  /** Runs before a game's undo is entered in the ledger, and may refuse. */
  beforeUndo?(played: Entry): Promise<UndoAdditions>;
  /** Recovery tries it again until it is no longer waiting. */
  backlog?: Backlog;
}
