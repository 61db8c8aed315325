import type { Match } from "../../../engine/state.js";
import { sentence } from "../../../foundry/text/messages.js";
import { cutAt } from "../../../table/model/cut.js";
import { excludePledges } from "../../../table/roleplay/exclude-pledges.js";
import type { Table } from "../../../table/model/table.js";

/** What each seat would get if the table's match ended as `paid` has, by the same rules that the host uses. */
export function payoutText(table: Table, paid: Match): string {
  const cut = cutAt(table, paid);
  const ended = { ...table, match: cut };
  return [...paid.events, ...cut.events].map((event) => sentence(excludePledges(event, ended), table)).join(" ");
}
