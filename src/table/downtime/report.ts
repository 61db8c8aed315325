import type { Entry } from "../ledger/ledger.js";
import type { DowntimeReport } from "./downtime.js";

/** All that is told of a downtime comes from its entry, whose first line is the character's. */
export function reportOf(entry: Entry): DowntimeReport {
  const { id, money, coinage, tavern, lines, days = 0, played = { games: 0, lastDay: days }, complication } = entry;
  const [own] = lines;
  const names = { tavern: tavern?.name ?? "", character: own?.name ?? "" };
  return { id, money, coinage, ...names, net: own?.net ?? 0, days, played, complication };
}
