import { competitionText } from "./competition-text.js";
import type { EntrantChoice } from "./entrant-choices.js";
import type { Clash } from "./name-clashes.js";

/** What the `name-clash` partial shows. */
export interface ClashContext {
  key: string;
  text: string;
  offers: { key: string; label: string }[];
  /** The label of the button that keeps the newcomer as they are, if that is allowed. */
  keep: string | false;
}

function clashText({ kind, newcomer }: Clash<EntrantChoice>): string {
  return competitionText(`Namesake.${kind}`, { seat: newcomer.name });
}

export function describeClash(clash: Clash<EntrantChoice>): ClashContext {
  const { kind, newcomer, offers } = clash;
  return {
    key: newcomer.key,
    text: clashText(clash),
    offers: offers.map(({ key, name }) => ({ key, label: competitionText("Namesake.Use", { seat: name }) })),
    keep: kind !== "taken" && competitionText(kind === "offer" ? "Namesake.KeepName" : "Namesake.KeepBoth"),
  };
}
