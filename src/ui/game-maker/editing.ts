/** The game that a GM is working on. It is kept in local storage from its first change until it is saved or discarded. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import type { Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal } from "../../engine/message.js";
import { gameFromRecipe } from "../../engine/recipes/families.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { worldGames } from "../../foundry/settings/games.js";
import { confirmed } from "../framework/confirm.js";
import { draftOf, draftSchema, type Draft } from "./form/draft.js";
import { readDraft, type Problem } from "./form/read-draft.js";
import { freeId } from "./world-games.js";

const STORAGE_KEY = "recipeDraft";

const storedSchema = v.object({ origin: v.unknown(), isSaved: v.boolean(), draft: draftSchema });

export interface Editing {
  /** What the form began with. */
  origin: Recipe;
  /** Whether `origin` is a saved game, which saving replaces. Otherwise saving makes a new one. */
  isSaved: boolean;
  draft: Draft;
}

export function editingOf(origin: Recipe, { isSaved = false } = {}): Editing {
  return { origin, isSaved, draft: draftOf(origin) };
}

export function unsavedEditing(): Editing | undefined {
  const stored = v.safeParse(storedSchema, recall(STORAGE_KEY));
  if (!stored.success) return undefined;
  const made = gameFromRecipe(stored.output.origin);
  return isRefusal(made) ? undefined : { ...stored.output, origin: made.recipe };
}

export function keepEditing(editing: Editing | undefined): void {
  remember(STORAGE_KEY, editing ?? null);
}

/** Asks first if there is anything to lose, and returns whether nothing is left unsaved. */
export async function discardEditing(): Promise<boolean> {
  const unsaved = unsavedEditing();
  const name = unsaved && (unsaved.draft.name || unsaved.origin.name);
  if (name && !(await confirmed("TAVERN.Maker.Confirm.Discard", { name }))) return false;
  keepEditing(undefined);
  return true;
}

/** The recipe as it would be saved now. */
export function readEditing({ origin, isSaved, draft }: Editing): Recipe | Problem {
  const games = worldGames();
  return readDraft(draft, isSaved || !games ? origin.id : freeId(games, draft.name));
}

/** The texts that were written for other rules than the form now has. */
export function outdatedWords({ origin, draft }: Editing): ("blurb" | "rules")[] {
  const rulesIn = (one: Draft): unknown => readDraft({ ...one, name: origin.name, blurb: "", rules: "" }, origin.id);
  const untouched = (["blurb", "rules"] as const).filter((text) => draft[text] && draft[text] === origin[text]);
  return untouched.length === 0 || dequal(rulesIn(draft), rulesIn(draftOf(origin))) ? [] : untouched;
}
