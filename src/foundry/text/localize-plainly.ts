import type { LanguageKey } from "../../engine/language-key.js";

/** `localize` without plural forms, which keeps them out of what a world loads at its start. */
export function localizePlainly(key: LanguageKey, data?: Record<string, string>): string {
  return data ? game.i18n.format(key, data) : game.i18n.localize(key);
}
