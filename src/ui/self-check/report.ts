/** The text that "Copy report" gives. It is for posting in public, so it names no user, actor, world or server. */
import { MODULE_ID } from "../../foundry/module.js";
import { localize } from "../../foundry/text/localize.js";
import type { LineResult } from "../../self-check/line.js";

const COMPANIONS = ["dice-so-nice", "item-piles"];

function versions(): string[] {
  const active = game.modules.filter((module) => module.active);
  const listed = active.filter(({ id }) => id === MODULE_ID || COMPANIONS.includes(id));
  return [
    `Foundry VTT ${game.version}`,
    ...[game.system, ...listed].map(({ id, version }) => `${id} ${version}`),
    localize("TAVERN.SelfCheck.Report.Modules", { count: String(active.length) }),
    localize("TAVERN.SelfCheck.Report.Browser", {
      browser: navigator.userAgent,
      size: `${innerWidth}×${innerHeight}`,
      protocol: location.protocol.replace(":", ""),
    }),
  ];
}

/** Ids and statuses are the API's, so that a report can be read whatever its language. */
export function reportOf(results: LineResult[]): string {
  const lines = results.map(({ id, status, text, cause }) => {
    const details = cause === undefined ? [] : [localize("TAVERN.SelfCheck.Details", { cause })];
    return [`[${status}] ${id}`, ...(status === "pass" ? [] : [text]), ...details].join("\n    ");
  });
  return [localize("TAVERN.SelfCheck.Title"), ...versions(), "", ...lines].join("\n");
}
