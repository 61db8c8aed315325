/** What macros and other modules get as `game.modules.get("tavern-gambit").api`. All but the rules load on first use. */
import * as core from "../core.js";
import type * as SelfCheck from "../self-check/index.js";
import type { DowntimeSetup } from "../table/downtime/downtime.js";
import type { RematchChanges } from "../table/net/protocol.js";
import { openLedger, openLobby, showTable } from "../ui/framework/navigation.js";
import type { HowToEnd } from "./play.js";
import type { TableSetup } from "./tables.js";
import type { TavernInput } from "./taverns.js";

export const loadSelfCheck = (): Promise<typeof SelfCheck> => import("../self-check/index.js");

export const api = Object.freeze({
  ...core,
  openLobby,
  openLedger,
  openTable: async (setup: TableSetup) => (await import("./tables.js")).openTable(setup),
  tables: async () => (await import("./results.js")).listTables(),
  results: async (limit: number = 20) => (await import("./results.js")).listResults(limit),
  tableView: async (table: string) => (await import("./play.js")).tableView(table),
  playMove: async (table: string, move: core.Move, seat?: number) =>
    (await import("./play.js")).playMove(table, move, seat),
  endTable: async (table: string, ending: HowToEnd) => (await import("./play.js")).endTable(table, ending),
  rematch: async (table: string, changes?: RematchChanges) => (await import("./play.js")).rematch(table, changes),
  undo: async (match: string) => (await import("./play.js")).undo(match),
  downtime: async (setup: DowntimeSetup) => (await import("./downtime.js")).downtime(setup),
  saveTavern: async (setup: TavernInput) => (await import("./taverns.js")).saveTavern(setup),
  taverns: async () => (await import("./taverns.js")).listTaverns(),
  selfCheck: async () => (await loadSelfCheck()).selfCheck(),
  openTavern: async (idOrName: string) => (await import("./taverns.js")).openTavern(idOrName),
  watchTable: showTable,
});

declare module "fvtt-types/configuration" {
  interface RequiredModules {
    "tavern-gambit": true;
  }

  interface ModuleConfig {
    "tavern-gambit": { api: typeof api };
  }
}
