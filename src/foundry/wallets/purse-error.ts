import type { LanguageKey } from "../../engine/language-key.js";
import { formatAmount, type Currency } from "../../money/currency.js";
import { WordedError } from "../../table/ports.js";
import { findActor } from "../ports/people.js";
import { localize } from "../text/localize.js";
import { withUsersLabels } from "../text/money.js";

/** Why a purse cannot be read or written, in plain text. Players may see it too, so it names an actor as its token does. */
export class PurseError extends WordedError {
  constructor(key: LanguageKey, args: Record<string, string>) {
    super(localize(key, args), { key, args });
  }
}

export function actorOf(holder: string): Actor.Implementation {
  const actor = findActor(holder);
  if (!actor) throw new PurseError("TAVERN.Coin.Error.NoActor", { holder });
  return actor;
}

export function tooLittle(name: string, balance: number, due: number, currency: Currency): PurseError {
  const written = (amount: number): string => formatAmount(amount, withUsersLabels(currency), game.i18n.lang);
  return new PurseError("TAVERN.Coin.Error.TooLittle", { name, balance: written(balance), due: written(due) });
}
