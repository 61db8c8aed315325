import { MODULE_ID } from "../module.js";

/** By folder under `templates`. Each is registered as `tg-<name>`, so no two may share a name. */
const PARTIALS = {
  partials: [
    "amount",
    "die",
    "hosting",
    "name",
    "npc-picker",
    "phrase",
    "pledge",
    "portrait",
    "seat",
    "side-stake-results",
    "standings",
    "terms",
    "turn-clock",
  ],
  table: [
    "cheat-attempts",
    "check-modifiers",
    "ending",
    "gathering",
    "gm-panel",
    "introduction",
    "private-controls",
    "referee-panel",
    "side-panel",
    "side-stake-forms",
    "side-stakes",
    "verdict-panel",
  ],
  taverns: ["open-taverns"],
  "table/panels": ["next-terms-panel", "play-on", "step-in-panel"],
  ledger: ["dues"],
  "tavern-memory": ["incidents", "own-record"],
  lobby: [
    "game-list",
    "game-options",
    "house-rules",
    "live-tables",
    "npc-options",
    "own-words",
    "roleplay-options",
    "saved-tables",
    "unreadable-tables",
  ],
};

let loading: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `modules/${MODULE_ID}/templates/${name}.hbs`;
}

/** Registers the partials with Handlebars on first use. A load that fails is tried again by the next call. */
export async function loadPartials(): Promise<void> {
  const paths = Object.fromEntries(
    Object.entries(PARTIALS).flatMap(([folder, names]) =>
      names.map((name) => [`tg-${name}`, templatePath(`${folder}/${name}`)]),
    ),
  );
  loading ??= foundry.applications.handlebars.loadTemplates(paths);
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
