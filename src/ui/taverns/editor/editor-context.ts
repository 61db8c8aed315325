/** The editor's form. What every tavern needs is in sight, and the rest is folded behind a summary. */
import type { GameRef } from "../../../engine/contracts/recipe.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import type { OptionSpec, OptionValue } from "../../../engine/options.js";
import { gameOf, playableGame } from "../../../engine/registry.js";
import { sheetCurrency } from "../../../foundry/coins/sheet-currency.js";
import { people } from "../../../foundry/ports/people.js";
import { store } from "../../../foundry/ports/store.js";
import { choiceText, gameName, optionText } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { sentence } from "../../../foundry/text/messages.js";
import { impliedCoin } from "../../../foundry/text/money.js";
import { optionNumberText, optionTerms, roleplayTerms } from "../../../foundry/text/table-terms.js";
import { MAX_CHEATS } from "../../../table/model/roleplay-state.js";
import { stakesOf } from "../../../table/model/terms.js";
import { findTavern } from "../../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import { range } from "../../../util/lists.js";
import { summaryOf, type AmountField, type SelectContext, type SelectOption } from "../../framework/forms.js";
import type { ActorChoice } from "../../shared/npc-picker.js";
import { describeTurnClock, type TurnClockContext } from "../../shared/turn-clock.js";
import { offeredGames } from "../../shared/offered-games.js";
import {
  amountField,
  amountText,
  describePayer,
  describeRegulars,
  npcChoices,
  type PayerFields,
  type RegularsContext,
} from "./regulars-context.js";
import { paysOwn, type TavernDraft } from "./tavern-draft.js";

type OptionField = OptionSpec & {
  field: string;
  label: string;
  hint: string;
  value: OptionValue | undefined;
  selectChoices: SelectOption[] | false;
  amount: AmountField | false;
};

interface GameOptions {
  id: string;
  name: string;
  summary: string;
  fields: OptionField[];
}

interface HouseContext extends PayerFields {
  summary: string;
  actor: string | undefined;
  actors: ActorChoice[];
  lossLimit: AmountField;
}

interface RulesContext {
  summary: string;
  limit: AmountField;
  clock: TurnClockContext;
  cheats: SelectContext;
  switches: { name: string; keyPrefix: string; on: boolean }[];
}

export interface FormContext {
  texts: TavernDraft["texts"];
  isOpen: boolean;
  hasCoin: boolean;
  forCoin: boolean;
  stakes: AmountField[];
  games: { id: string; name: string; on: boolean }[];
  gameOptions: GameOptions[];
  regulars: RegularsContext;
  house: HouseContext;
  rules: RulesContext;
}

function labelled(key: LanguageKey, value: string): string[] {
  return value.trim() === "" ? [] : [sentence({ key: "TAVERN.Terms.Option", args: { name: localize(key), value } })];
}

const percent = (typed: string): string => typed.trim().replace(/\s*%$/, "");

function describeAmountOption(draft: TavernDraft, ref: GameRef, name: string): AmountField {
  const field = `option.${ref.game}.${name}` as const;
  const typed = draft.typed(field);
  return {
    name: field,
    label: optionText(ref, name).label,
    placeholder: optionNumberText({ ...ref, money: draft.money }, name, 0),
    typed,
    coin: impliedCoin(typed, draft.money),
  };
}

function describeGameOptions(draft: TavernDraft, ref: GameRef): GameOptions {
  const options = draft.optionsOf(ref);
  const fields = Object.entries(gameOf(ref).options).map(([name, spec]) => ({
    ...spec,
    ...optionText(ref, name),
    field: `option.${ref.game}.${name}`,
    value: options[name],
    selectChoices:
      spec.kind === "choice" && spec.choices.map((id) => ({ value: id, label: choiceText(ref, name, id) })),
    amount: stakesOf(spec) !== undefined && describeAmountOption(draft, ref, name),
  }));
  return {
    id: ref.game,
    name: gameName(ref),
    summary: summaryOf(optionTerms({ money: draft.money, ...ref, options })),
    fields,
  };
}

function describeHouse(draft: TavernDraft, tavern: Tavern | undefined): HouseContext {
  const { house } = draft;
  const choices = npcChoices();
  const name = people.actor(house.actor ?? "")?.name;
  // A token of another scene is not among the choices.
  const unlisted = house.actor &&
    name &&
    !choices.some(({ uuid }) => uuid === house.actor) && { uuid: house.actor, name };
  const cashBox = amountField(draft, "cashBox", "TAVERN.Tavern.Editor.cashBox");
  return {
    ...describePayer(draft, house, cashBox, tavern && { tavern, owner: tavern.house }),
    summary: summaryOf([
      ...(name ? [name] : []),
      ...labelled("TAVERN.Tavern.Editor.cashBox", paysOwn(house) ? "" : amountText(draft, "cashBox")),
      ...labelled("TAVERN.Tavern.Editor.lossLimit", amountText(draft, "lossLimit")),
      localize("TAVERN.Tavern.Editor.Refills", { percent: percent(draft.texts.refill) || "0" }),
    ]),
    actor: house.actor,
    actors: unlisted ? [unlisted, ...choices] : choices,
    lossLimit: {
      ...amountField(draft, "lossLimit", "TAVERN.Tavern.Editor.lossLimit"),
      placeholder: localize("TAVERN.Lobby.None"),
    },
  };
}

function describeRules(draft: TavernDraft): RulesContext {
  const { roleplay } = draft;
  const [cut, clock] = [percent(draft.texts.cut), draft.texts.clock];
  const none = localize("TAVERN.Lobby.None");
  return {
    summary: summaryOf([
      ...labelled("TAVERN.Lobby.limit", amountText(draft, "limit")),
      ...(["", "0"].includes(cut) ? [] : [localize("TAVERN.Terms.Cut", { cut })]),
      ...(clock === "0" ? [] : [localize("TAVERN.Terms.Clock", { clock })]),
      ...roleplayTerms(roleplay),
    ]),
    limit: { ...amountField(draft, "limit", "TAVERN.Lobby.limit"), placeholder: none },
    clock: describeTurnClock(Number(clock)),
    cheats: {
      options: range(MAX_CHEATS + 1).map((count) => ({ value: String(count), label: String(count || none) })),
      selected: String(roleplay.cheats),
    },
    switches: (["reading", "sideBets", "pledges"] as const).map((name) => ({
      name,
      keyPrefix: `TAVERN.Roleplay.Lobby.${name}`,
      on: roleplay[name],
    })),
  };
}

/** `openRegular` is the id of the regular whose fields are in sight. */
export function describeForm(draft: TavernDraft, openRegular: string | undefined): FormContext {
  const saved = findTavern(store, draft.id);
  // A game that the tavern has stays in the list even if it is hidden or gone, so that it can be taken out.
  const ids = new Set([...offeredGames().map(({ game }) => game), ...(saved?.games ?? []), ...draft.games]);
  return {
    texts: draft.texts,
    isOpen: saved?.open ?? false,
    hasCoin: sheetCurrency() !== undefined,
    forCoin: draft.money === "coin",
    stakes: (["min", "max"] as const).map((name) => amountField(draft, name, `TAVERN.Tavern.Editor.${name}`)),
    games: [...ids].map((id) => ({
      id,
      name: gameName(playableGame(id) ?? { game: id }),
      on: draft.games.includes(id),
    })),
    gameOptions: draft.games
      .flatMap((id) => playableGame(id) ?? [])
      .map((ref) => describeGameOptions(draft, ref))
      .filter(({ fields }) => fields.length > 0),
    regulars: describeRegulars(draft, openRegular, saved),
    house: describeHouse(draft, saved),
    rules: describeRules(draft),
  };
}
