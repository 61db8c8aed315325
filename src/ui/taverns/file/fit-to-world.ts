/** Makes an imported tavern fit this world's actors, games and money, and says what that changed. */
import { refuse, type Message, type Refusal } from "../../../engine/message.js";
import { MAX_STAKE } from "../../../engine/money.js";
import type { Options } from "../../../engine/options.js";
import { playableGame } from "../../../engine/registry.js";
import { sheetCoinage } from "../../../foundry/coins/sheet-currency.js";
import { findActor, people } from "../../../foundry/ports/people.js";
import { localize } from "../../../foundry/text/localize.js";
import { currencyOfCoinage, isSameWorth, ratesOf, type Coinage } from "../../../money/coinage.js";
import type { TavernSetup } from "../../../table/taverns/tavern.js";
import { amountOptionsIn } from "../../shared/offered-games.js";
import { identityOf } from "../regulars.js";
import { unusedName } from "../tavern-actions.js";
import { USUAL_STAKES_IN } from "../usual-stakes.js";
import type { ActorRecord, TavernFile } from "./tavern-file.js";

export interface Fitted {
  setup: TavernSetup;
  notes: Message[];
}

const listed = (names: string[]): string => game.i18n.getListFormatter().format(names);

/** An actor that is a player's character here cannot be one of the tavern's. */
function isUsable(actor: string | undefined): boolean {
  if (actor === undefined) return true;
  if (actor.startsWith("Compendium.") || !findActor(actor)) return false;
  return people.playersOf(actor).every((user) => people.user(user)?.isGM);
}

function withoutMissingActors(setup: TavernSetup, records: ActorRecord[]): Fitted {
  const recordOf = (actor: string | undefined): Partial<ActorRecord> =>
    records.find(({ uuid }) => uuid === actor) ?? {};
  const usual = (kind: "purse" | "cashBox"): number => Math.min(MAX_STAKE, USUAL_STAKES_IN[kind] * setup.stakes.max);
  const kept = setup.regulars.filter(({ actor }) => isUsable(actor));
  const keptNames = kept.map(({ actor, name = "" }) => identityOf({ actor, name }).name);
  const names: string[] = [];
  const regulars = setup.regulars.map((regular) => {
    if (kept.includes(regular)) return regular;
    const record = recordOf(regular.actor);
    // Two actors can share a name, which two names cannot.
    const name = unusedName(regular.name ?? localize("TAVERN.Tavern.Unnamed"), [...keptNames, ...names]);
    names.push(name);
    return {
      name,
      img: regular.img ?? record.img,
      skill: regular.skill ?? record.skill,
      temperament: regular.temperament ?? record.temperament,
      lines: regular.lines,
      purse: regular.purse ?? record.purse ?? usual("purse"),
    };
  });
  const { actor, purse } = setup.house;
  const house = isUsable(actor) ? setup.house : { purse: purse ?? recordOf(actor).purse ?? usual("cashBox") };
  const notes: Message[] = [];
  if (names.length > 0) notes.push({ key: "TAVERN.Tavern.File.Names", args: { names: listed(names) } });
  if (house !== setup.house) notes.push({ key: "TAVERN.Tavern.File.CashBox" });
  return { setup: { ...setup, regulars, house }, notes };
}

/** Where coins differ, one of the other world's main coin becomes one of this world's. */
function inThisMoney(setup: TavernSetup, before: Coinage | undefined): Fitted {
  const now = sheetCoinage();
  if (setup.money === "coin" && !now)
    return { setup: { ...setup, money: "chips" }, notes: [{ key: "TAVERN.Tavern.File.Chips" }] };
  if (setup.money === "chips" || !before || !now || isSameWorth(before, now)) return { setup, notes: [] };
  const rate = currencyOfCoinage(now).bare.worth / currencyOfCoinage(before).bare.worth;
  const convert = (amount: number): number => amount && Math.min(MAX_STAKE, Math.max(1, Math.round(amount * rate)));
  const withPurse = <Owner extends TavernSetup["house"]>(owner: Owner): Owner =>
    owner.purse === undefined ? owner : { ...owner, purse: convert(owner.purse) };
  const withAmounts = ([game, options]: [string, Options]): [string, Options] => {
    const amounts = amountOptionsIn(game).filter((name) => typeof options[name] === "number");
    return [game, { ...options, ...Object.fromEntries(amounts.map((name) => [name, convert(Number(options[name]))])) }];
  };
  const { stakes, lossLimit, rules, house, regulars } = setup;
  return {
    setup: {
      ...setup,
      stakes: { min: convert(stakes.min), max: convert(stakes.max) },
      options: Object.fromEntries(Object.entries(setup.options).map(withAmounts)),
      lossLimit: lossLimit && convert(lossLimit),
      rules: { ...rules, limit: rules.limit && convert(rules.limit) },
      house: withPurse(house),
      regulars: regulars.map(withPurse),
    },
    notes: [{ key: "TAVERN.Tavern.File.Repriced", args: { before: ratesOf(before) } }],
  };
}

/** It arrives closed, and under a name that no other tavern has. */
export function fitToWorld({ tavern, actors, coinage }: TavernFile): Fitted | Refusal {
  const games = tavern.games.filter((id) => playableGame(id));
  const missing = listed(tavern.games.filter((id) => !games.includes(id)));
  if (games.length === 0) return refuse("TAVERN.Tavern.File.NoGames", { games: missing });
  const options = Object.fromEntries(Object.entries(tavern.options).filter(([id]) => games.includes(id)));
  const named = withoutMissingActors({ ...tavern, name: unusedName(tavern.name), open: false, games, options }, actors);
  const priced = inThisMoney(named.setup, coinage);
  const left: Message[] = missing === "" ? [] : [{ key: "TAVERN.Tavern.File.Games", args: { games: missing } }];
  return { setup: priced.setup, notes: [...left, ...named.notes, ...priced.notes] };
}
