/** The card that tells how a downtime went. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import type { Complication, DowntimeReport } from "../../table/downtime/downtime.js";
import { phrase } from "../text/messages.js";

export interface DowntimeCardContext {
  label: Segment[];
  headline: Segment[];
  days: Segment[];
  games: Segment[];
  /** Says so if the games stopped before the last day. */
  stopped: Segment[] | false;
  complication: Segment[] | undefined;
}

function complicationText({ kind, regular }: Complication, { character: seat, tavern }: DowntimeReport): Segment[] {
  const byHouse = regular === undefined && (kind === "barred" || kind === "caught");
  const key = byHouse
    ? (`TAVERN.Downtime.ByHouse.${kind}` as const)
    : (`TAVERN.Downtime.Complication.${kind}` as const);
  return phrase({ key, args: { seat, other: regular ?? "", tavern } });
}

export function describeDowntime(report: DowntimeReport): DowntimeCardContext {
  const { tavern, character: seat, net, days, played, complication } = report;
  const outcome = net === 0 ? "Even" : net > 0 ? "Wins" : "Loses";
  const args = { seat, coin: Math.abs(net) };
  return {
    label: phrase({ key: "TAVERN.Downtime.Title", args: { tavern } }),
    headline: phrase({ key: `TAVERN.Downtime.Card.${outcome}`, args }, { ...report, seats: [] }),
    days: phrase({ key: "TAVERN.Downtime.Days.other", args: { count: days } }),
    games: phrase({ key: "TAVERN.Ledger.Games.other", args: { count: played.games } }),
    stopped: played.lastDay < days && phrase({ key: "TAVERN.Downtime.Card.Stopped", args: { day: played.lastDay } }),
    complication: complication && complicationText(complication, report),
  };
}
