/** The editor's list of regulars. Only the one that is being changed has fields. */
import type { Portrait } from "../../../engine/contracts/game-ui.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import { isRefusal } from "../../../engine/message.js";
import { people } from "../../../foundry/ports/people.js";
import { localize } from "../../../foundry/text/localize.js";
import { impliedCoin, money, readAmount } from "../../../foundry/text/money.js";
import { portrait } from "../../../foundry/text/table-terms.js";
import { balanceOf } from "../../../foundry/wallets/balances.js";
import { DEFAULT_PROFILE, SKILLS, TEMPERAMENTS } from "../../../npc/profile.js";
import { MAX_LINES, MAX_REGULARS, type PurseOwner, type Tavern } from "../../../table/taverns/tavern.js";
import { summaryOf, type AmountField, type SelectOption } from "../../framework/forms.js";
import { actorChoices, type ActorChoice } from "../../shared/npc-picker.js";
import { heldBy, identityOf } from "../regulars.js";
import { paysOwn, type AmountName, type PayerDraft, type RegularDraft, type TavernDraft } from "./tavern-draft.js";

/** How the house or a regular pays. */
export interface PayerFields {
  ownCoin: { label: LanguageKey; on: boolean } | false;
  purse: AmountField | false;
  /** What they hold now, as a sentence. */
  holds: string | undefined;
}

interface RegularFields extends PayerFields {
  /** An actor has its token's name and picture. */
  own: { name: string; hasPicture: boolean } | false;
  traits: { name: string; label: LanguageKey; choices: SelectOption[]; selected: string }[];
  /** With an empty one to type the next into. */
  lines: { name: string; text: string }[];
  crooked: { on: boolean } | false;
}

interface RegularRow extends Portrait {
  id: string;
  label: string;
  summary: string;
  fields: RegularFields | false;
}

export interface RegularsContext {
  rows: RegularRow[];
  /** `false` once the tavern has as many regulars as it can. */
  picker: { actors: ActorChoice[] } | false;
}

export function amountField(draft: TavernDraft, name: AmountName, label: LanguageKey): AmountField {
  const typed = draft.typed(name);
  return { name, label, typed, coin: impliedCoin(typed, draft.money) };
}

/** An amount that cannot be read is shown as it was typed. */
export function amountText(draft: TavernDraft, name: AmountName): string {
  const amount = readAmount(draft.typed(name), draft.money);
  return isRefusal(amount) ? draft.typed(name) : money(amount, draft);
}

/** `saved` is the tavern and this owner as the world has them, if it does. */
export function describePayer(
  draft: TavernDraft,
  payer: PayerDraft,
  purse: AmountField,
  saved: { tavern: Tavern; owner: PurseOwner | undefined } | undefined,
): PayerFields {
  const isOwn = paysOwn(payer);
  const hasPurse = saved?.tavern.money === draft.money && saved.owner?.purse !== undefined;
  const inPurse = hasPurse && saved.owner ? heldBy(saved.tavern, saved.owner) : undefined;
  const held = isOwn ? balanceOf(payer.actor ?? "", draft.money) : inPurse;
  const unknown = isOwn ? localize("TAVERN.Lobby.BadSheet") : undefined;
  const label = draft.money === "coin" ? "TAVERN.Lobby.PaysOwnCoin" : "TAVERN.Tavern.Editor.PaysOwnChips";
  const holdsKey = `TAVERN.Tavern.Editor.${isOwn ? "Holds" : "HoldsUntilChanged"}` as const;
  return {
    ownCoin: payer.actor !== undefined && { label, on: isOwn },
    purse: !isOwn && purse,
    holds: held === undefined ? unknown : localize(holdsKey, { coin: money(held, draft) }),
  };
}

function describeRegular(draft: TavernDraft, regular: RegularDraft, isOpen: boolean, tavern?: Tavern): RegularRow {
  const { id, actor, lines } = regular;
  const own = people.actor(actor ?? "")?.gambler ?? DEFAULT_PROFILE;
  const { skill = own.skill, temperament = own.temperament } = regular;
  const trait = (
    name: "skill" | "temperament",
    values: readonly string[],
    selected: string,
  ): RegularFields["traits"][number] => ({
    name: `${name}.${id}`,
    label: `TAVERN.Gambler.${name}`,
    choices: values.map((value) => ({ value, label: `TAVERN.Gambler.${value}` })),
    selected,
  });
  const identity = identityOf(regular);
  const purse = amountField(draft, `purse.${id}`, "TAVERN.Tavern.Editor.purse");
  const saved = tavern && { tavern, owner: tavern.regulars.find((one) => one.id === id) };
  const payer = describePayer(draft, regular, purse, saved);
  const traits = [skill, temperament].map((one) => localize(`TAVERN.Gambler.${one}`));
  const hasSpareLine = lines.length < MAX_LINES && lines.at(-1) !== "";
  return {
    ...portrait(identity),
    id,
    label: identity.name,
    summary: summaryOf([...traits, (paysOwn(regular) && payer.holds) || amountText(draft, `purse.${id}`)]),
    fields: isOpen && {
      ...payer,
      own: actor === undefined && { name: regular.name, hasPicture: Boolean(regular.img) },
      traits: [trait("skill", SKILLS, skill), trait("temperament", TEMPERAMENTS, temperament)],
      lines: [...lines, ...(hasSpareLine ? [""] : [])].map((text, index) => ({ name: `line.${id}.${index}`, text })),
      crooked: draft.roleplay.cheats > 0 && { on: regular.crooked },
    },
  };
}

/** A player's character cannot be a regular or the house. */
export function npcChoices(): ActorChoice[] {
  const characters = game.users.filter(({ isGM }) => !isGM).map(({ character }) => character?.uuid);
  return actorChoices().filter(({ uuid }) => !characters.includes(uuid));
}

export function describeRegulars(draft: TavernDraft, open: string | undefined, saved?: Tavern): RegularsContext {
  const { regulars } = draft;
  return {
    rows: regulars.map((regular) => describeRegular(draft, regular, regular.id === open, saved)),
    picker: regulars.length < MAX_REGULARS && {
      actors: npcChoices().filter(({ uuid }) => !regulars.some(({ actor }) => actor === uuid)),
    },
  };
}
