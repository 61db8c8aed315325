/** Opens the table for a player who has been dealt in, and tells them of the stake unless they were looking at it. */
import { gameOf } from "../../engine/registry.js";
import { session } from "../../foundry/session.js";
import { gameName } from "../../foundry/text/game-text.js";
import { notify } from "../../foundry/text/messages.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import { at } from "../../util/lists.js";
import { showTableUnasked } from "../framework/navigation.js";
import { isTableWindowOpen, isTableWindowVisible, rememberTableWindow } from "../shared/open-tables.js";

/** @param sinceLoading a match that is still on its first step was dealt after this page loaded, so it is announced */
export function startDealNotices(sinceLoading: boolean): void {
  const { client } = session();
  const dealt = (): Table[] => client.tables.filter((table) => phaseOf(table) === "playing");
  let announced = dealt()
    .filter(({ steps }) => !sinceLoading || steps > 1)
    .map(({ matchId }) => matchId);
  const announce = (): void => {
    for (const table of dealt().filter(({ matchId }) => !announced.includes(matchId))) {
      const seat = client.seatAt(table);
      if (seat === undefined || isTableWindowVisible(table.id)) continue;
      if (!isTableWindowOpen(table.id)) {
        // At once, so that a first turn is not announced while the window loads.
        rememberTableWindow(table.id, true);
        void showTableUnasked(table.id, "dealtIn");
      }
      if (table.stake === 0 || !gameOf(table).pot || at(table.seats, seat).pledge) continue;
      const args = { seat, game: gameName(table), coin: table.stake };
      notify("info", { key: "TAVERN.Notice.DealtIn", args }, table);
    }
    announced = dealt().map(({ matchId }) => matchId);
  };
  client.watch(announce);
  announce();
}
