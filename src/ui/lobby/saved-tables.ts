/** Tables that a GM has saved by name. They are kept in the world, for every GM and browser. */
import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module.js";
import { notify } from "../../foundry/text/messages.js";
import { MAX_NAME_LENGTH } from "../../util/schemas.js";
import { confirmed } from "../framework/confirm.js";
import { summaryOf } from "../framework/forms.js";
import type { TableDraft } from "./table-draft.js";

const MAX_SAVED_TABLES = 40;

const savedSchema = v.object({
  format: v.optional(v.literal(1), 1),
  tables: v.optional(v.array(v.object({ name: v.string(), choices: v.unknown() })), []),
});

export interface SavedTablesContext {
  names: string[];
  summary: string;
  maxLength: number;
}

type Saved = v.InferOutput<typeof savedSchema>["tables"];

/** `undefined` if they are damaged or come from a newer version, and so must not be written over. */
function readSaved(): Saved | undefined {
  const saved = v.safeParse(savedSchema, game.settings.get(MODULE_ID, "savedTables"));
  return saved.success ? saved.output.tables : undefined;
}

function findSaved(name: string): Saved[number] | undefined {
  return readSaved()?.find((table) => table.name === name);
}

/** Writes the list with `added` in place of the table of this name. */
async function replaceSaved(name: string, added: Saved): Promise<void> {
  const tables = readSaved()
    ?.filter((table) => table.name !== name)
    .concat(added);
  if (!tables) notify("warn", { key: "TAVERN.Refused.SavedUnreadable" });
  else if (tables.length > MAX_SAVED_TABLES)
    notify("warn", { key: "TAVERN.Refused.SavedFull", args: { max: MAX_SAVED_TABLES } });
  else await game.settings.set(MODULE_ID, "savedTables", { format: 1, tables });
}

/** Writes only if that changes something. */
export async function rewriteSavedChoices(rewrite: (choices: unknown) => unknown): Promise<void> {
  const saved = readSaved();
  const tables = saved?.map(({ name, choices }) => ({ name, choices: rewrite(choices) }));
  if (JSON.stringify(tables) !== JSON.stringify(saved))
    await game.settings.set(MODULE_ID, "savedTables", { format: 1, tables });
}

export function describeSavedTables(): SavedTablesContext {
  const names = (readSaved() ?? []).map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  return { names, summary: summaryOf(names), maxLength: MAX_NAME_LENGTH };
}

export async function saveTable(draft: TableDraft, name: string): Promise<void> {
  if (name === "") {
    notify("warn", { key: "TAVERN.Refused.SavedName" });
    return;
  }
  const choices = draft.snapshot;
  const taken = findSaved(name);
  if (taken && !(await confirmed("TAVERN.Confirm.ReplaceSaved", { name }))) return;
  await replaceSaved(name, [{ name, choices }]);
}

export async function deleteSavedTable(name: string): Promise<void> {
  if (await confirmed("TAVERN.Confirm.ForgetSaved", { name })) await replaceSaved(name, []);
}

export function loadSavedTable(draft: TableDraft, name: string): void {
  draft.restore(findSaved(name)?.choices);
}
