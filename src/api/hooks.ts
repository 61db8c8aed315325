/** Tells macros and other modules, in every browser, when a game starts, moves and ends. */
import type { GameEvent } from "../engine/message.js";
import { session } from "../foundry/session.js";
import { latestEvents, type Table } from "../table/model/table.js";
import { summarise, type TableSummary } from "./summary.js";

export interface MoveSummary {
  seat: number;
  /** What everyone saw happen. A sealed choice is not in it. */
  events: GameEvent[];
}

declare module "fvtt-types/configuration" {
  // oxlint-disable-next-line typescript/no-namespace -- the type package declares its hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      "tavernGambit.start": (table: TableSummary) => void;
      "tavernGambit.move": (table: TableSummary, move: MoveSummary) => void;
      "tavernGambit.end": (table: TableSummary) => void;
    }
  }
}

function callHooks(before: Table | undefined, table: Table): void {
  if (!table.match || before === table) return;
  if (!before?.match) Hooks.callAll("tavernGambit.start", summarise(table));
  const moved = table.seats.flatMap(({ counter }, seat) => (counter > (before?.seats[seat]?.counter ?? 0) ? seat : []));
  // Every counter goes up when a round is dealt again, which is nobody's move.
  const isRedeal = latestEvents(table).some(({ key }) => key === "TAVERN.Event.DealtAgain");
  const [seat] = moved.length === 1 && !isRedeal ? moved : [];
  if (seat !== undefined) {
    Hooks.callAll("tavernGambit.move", summarise(table), { seat, events: structuredClone(latestEvents(table)) });
  }
  if (table.settled && !before?.settled) Hooks.callAll("tavernGambit.end", summarise(table));
}

/** `isNews` says that what is under way began after this page loaded, and so has yet to be told. */
export function startHooks(isNews: boolean): void {
  const { client } = session();
  const byMatch = (tables: Table[]): Map<string, Table> => new Map(tables.map((table) => [table.matchId, table]));
  let known = byMatch(client.tables.filter(({ settled }) => settled || !isNews));
  const review = (): void => {
    const before = known;
    known = byMatch(client.tables);
    for (const [match, table] of known) callHooks(before.get(match), table);
  };
  client.watch(review);
  review();
}
