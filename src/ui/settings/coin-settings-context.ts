/** What the coin settings window shows for a choice that is not yet saved. */
import {
  coinageProblem,
  fieldProblem,
  isFieldPath,
  MAX_FIELDS,
  type CoinChoice,
} from "../../foundry/coins/coin-setting.js";
import { numericFields, type Suggestion } from "../../foundry/coins/field-suggestions.js";
import { itemPilesLayout } from "../../foundry/coins/item-piles.js";
import { singularOf } from "../../foundry/coins/layout.js";
import { presetLayout } from "../../foundry/coins/presets.js";
import { layoutOf, sheetCoinage } from "../../foundry/coins/sheet-currency.js";
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { withUsersLabels } from "../../foundry/text/money.js";
import { readField } from "../../foundry/wallets/field-wallet.js";
import { PurseError } from "../../foundry/wallets/purse-error.js";
import { createWallet } from "../../foundry/wallets/sheet-wallet.js";
import { isSameWorth, type Coinage } from "../../money/coinage.js";
import { formatAmount, labelOf, type Currency } from "../../money/currency.js";
import { recordedCoinage } from "../../table/ledger/coinages.js";
import { outstandingCoin } from "../../table/ledger/outstanding.js";
import type { MoneyUnit } from "../../table/model/table.js";
import { UnreadablePurse } from "../../table/ports.js";
import { at } from "../../util/lists.js";

const SUGGESTIONS_SHOWN = 8;

type Sample = Actor.Implementation | undefined;

/** A value read from the sample actor's sheet, or why it could not be read. */
interface Reading {
  value?: string;
  problem?: string;
}

interface CoinRow extends Reading {
  path: string;
  label: string;
  singular?: string;
  usualSingular: string;
  worth: number | "";
  spoken: boolean;
  isUnit: boolean;
}

interface FieldsContext {
  rows: CoinRow[];
  keepsDecimals: boolean;
  offersDecimals: boolean;
  hasRoom: boolean;
  unused: Suggestion[];
  suggestions: Suggestion[];
}

interface PursePreview extends Reading {
  rates: string[];
  /** The coin that a number typed without one is read as. */
  bare: string;
}

export interface CoinSettingsContext {
  sources: { id: string; label: string; chosen: boolean }[];
  hint: string;
  usesSheets: boolean;
  fields: FieldsContext | false;
  preview: PursePreview | undefined;
  saveProblem: string | undefined;
  canSave: boolean;
}

function reading(read: () => string): Reading {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof PurseError || error instanceof UnreadablePurse) return { problem: error.message };
    throw error;
  }
}

function readRow(choice: CoinChoice, index: number, actor: Sample): Reading {
  const { path } = at(choice.fields, index);
  const onSheet = actor && isFieldPath(path) ? reading(() => String(readField(actor, path))) : {};
  const problem = fieldProblem(choice, index);
  return { problem: problem && sentence(problem), ...onSheet };
}

/** Whether an amount that is in a pot or owed could be paid now, and could not be after this choice. */
function strandsCoin(choice: CoinChoice): boolean {
  const [now, chosen] = [sheetCoinage(), sheetCoinage(choice)];
  const isPayable = (unit: MoneyUnit, coinage: Coinage | undefined): boolean => {
    const before = recordedCoinage(store, unit.coinage) ?? now;
    return before !== undefined && coinage !== undefined && isSameWorth(before, coinage);
  };
  return outstandingCoin(store, session().client.tables).some(
    (unit) => isPayable(unit, now) && !isPayable(unit, chosen),
  );
}

function saveProblem(choice: CoinChoice): string | undefined {
  if (strandsCoin(choice)) return localize("TAVERN.Coin.Settings.InPlay");
  const problem = choice.source === "fields" ? coinageProblem(choice) : undefined;
  return problem && sentence(problem);
}

export function canSave(choice: CoinChoice, actor: Sample): boolean {
  if (saveProblem(choice)) return false;
  return choice.source !== "fields" || choice.fields.every((_, index) => !readRow(choice, index, actor).problem);
}

function describeRates({ coins, keepsDecimals }: Currency): string[] {
  if (keepsDecimals) return [];
  return coins.slice(0, -1).map((larger, index) => {
    const { label, worth } = larger;
    const smaller = coins.slice(index + 1).find((coin) => coin.spoken && worth % coin.worth === 0);
    return smaller
      ? `1 ${labelOf(larger, 1)} = ${worth / smaller.worth} ${labelOf(smaller, worth / smaller.worth)}`
      : label;
  });
}

function describePreview(choice: CoinChoice, actor: Sample): PursePreview | undefined {
  const layout = layoutOf(choice);
  if (!layout) return undefined;
  const currency = withUsersLabels(layout.currency, choice);
  const purse =
    actor && reading(() => formatAmount(createWallet(layout).balance(actor.uuid), currency, game.i18n.lang));
  // A row already shows what is wrong with its own field.
  const problem = choice.source === "fields" ? undefined : purse?.problem;
  return { value: purse?.value, problem, rates: describeRates(currency), bare: currency.bare.label };
}

function describeFields(choice: CoinChoice, actor: Sample): FieldsContext {
  const { fields, keepsDecimals } = choice;
  const unused = (actor ? numericFields(actor) : []).filter(({ path }) => fields.every((field) => field.path !== path));
  return {
    rows: fields.map((field, index) => ({
      ...field,
      ...readRow(choice, index, actor),
      usualSingular: singularOf(field, fields),
      worth: field.worth || "",
      spoken: field.spoken || field.worth === 1,
      isUnit: field.worth === 1,
    })),
    keepsDecimals,
    offersDecimals: keepsDecimals || fields.length === 1,
    hasRoom: fields.length < (keepsDecimals ? 1 : MAX_FIELDS),
    unused,
    suggestions: unused.slice(0, SUGGESTIONS_SHOWN),
  };
}

export function describeChoice(choice: CoinChoice, actor: Sample): CoinSettingsContext {
  const hasPreset = presetLayout() !== undefined;
  const offersItemPiles = (!hasPreset || choice.source === "itemPiles") && itemPilesLayout() !== undefined;
  const offered = [...(hasPreset ? ["preset"] : []), ...(offersItemPiles ? ["itemPiles"] : []), "fields", "chips"];
  const source = offered.includes(choice.source) ? choice.source : "chips";
  const noPreset = offersItemPiles ? "offersItemPiles" : "noPreset";
  const usualHint = source === "chips" && !hasPreset ? noPreset : source;
  const hint = choice.source === "itemPiles" && !offersItemPiles ? "noItemPiles" : usualHint;
  return {
    sources: offered.map((id) => ({
      id,
      label: `TAVERN.Coin.Settings.Source.${id}`,
      chosen: id === source,
    })),
    hint: localize(`TAVERN.Coin.Settings.SourceHint.${hint}`, { system: game.system.title }),
    usesSheets: source !== "chips",
    fields: source === "fields" && describeFields(choice, actor),
    preview: describePreview(choice, actor),
    saveProblem: saveProblem(choice),
    canSave: canSave(choice, actor),
  };
}
