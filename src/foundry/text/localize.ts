import type { LanguageKey } from "../../engine/language-key.js";
import { textFor } from "./numbers.js";

/** The text for a key that the compiler has checked, with its data filled in and the plural forms that it calls for. */
export function localize(key: LanguageKey, data?: Record<string, string>): string {
  if (!data) return game.i18n.localize(key);
  return textFor(key, data).replace(/\{(\w+)\}/g, (placeholder, name: string) => data[name] ?? placeholder);
}
