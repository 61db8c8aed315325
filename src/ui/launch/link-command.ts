/**
 * Makes the command that opens a journal link's table. A refusal names the term that is at fault.
 * A link is read as English, so that it means the same to every reader.
 */
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { readOptions, type OptionSpec, type OptionSpecs, type OptionValue } from "../../engine/options.js";
import { gameOf, playableGames } from "../../engine/registry.js";
import { chooseGame } from "../../engine/start.js";
import { sheetCurrency } from "../../foundry/coins/sheet-currency.js";
import { newId } from "../../foundry/session.js";
import { sentence } from "../../foundry/text/messages.js";
import { readSharedAmount } from "../../foundry/text/money.js";
import { tidy } from "../../money/names.js";
import type { Money } from "../../table/model/table.js";
import { stakesOf } from "../../table/model/terms.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { readClock, readCut, readNumber, readSwitch } from "../framework/typed-values.js";
import { readLinkTerms, termKey, type LinkTerm } from "./link-terms.js";
import { namedNpc } from "./named-npc.js";

type Open = CommandOf<"open">;

const NUMBER_TERMS = ["stake", "limit", "npcPurse", "cut", "clock"] as const;

interface Term {
  /** In the spelling of the code, whatever was typed. */
  name: string;
  value: string | undefined;
  /** The bare words after it that are no terms themselves, such as the "gp" of `stake=5 gp`. */
  extraWords: string[];
}

function namesFor(specs: OptionSpecs): string[] {
  return [...Object.keys(specs), ...NUMBER_TERMS, "chips", "npc"];
}

function refuseUnknown(option: string, known: string[]): Refusal {
  return refuse("TAVERN.Refused.LinkUnknown", { option, known: known.join(", ") });
}

function refuseTerm(term: string, { refused }: Refusal): Refusal {
  return refuse("TAVERN.Refused.LinkTerm", { term, problem: sentence(refused) });
}

function knownTerms(pairs: LinkTerm[], known: string[]): Term[] | Refusal {
  const terms: Term[] = [];
  for (const [typed, value] of pairs) {
    const name = known.find((one) => termKey(one) === termKey(typed));
    const last = terms.at(-1);
    // A bare word never continues `npc`: it would join the name, and a mistyped switch would pass unnoticed.
    const continuesLast = value === undefined && last?.value !== undefined && !["npc", "chips"].includes(last.name);
    if (name) terms.push({ name, value, extraWords: [] });
    else if (continuesLast) last.extraWords.push(typed);
    else return refuseUnknown(typed, known);
  }
  return terms;
}

function moneyFor(terms: Term[]): Money | Refusal {
  const given = terms.filter(({ name }) => name === "chips").map(({ value = "true" }) => readSwitch(value, tidy));
  if (given.includes(undefined)) return refuse("TAVERN.Refused.OptionToggle", { option: "chips" });
  if (new Set(given).size > 1) return refuse("TAVERN.Refused.LinkTwice");
  if (given.includes(true)) return "chips";
  if (sheetCurrency()) return "coin";
  return given.includes(false) ? refuse("TAVERN.Refused.NoCoin") : "chips";
}

function readOption(name: string, spec: OptionSpec, text: string): OptionValue | Refusal {
  const choices = spec.kind === "choice" ? spec.choices : [];
  const choice = choices.find((one) => termKey(one) === termKey(text));
  const value = (spec.kind === "toggle" ? readSwitch(text, tidy) : choice) ?? readNumber(text);
  const checked = readOptions({ [name]: spec }, { [name]: value });
  return isRefusal(checked) ? checked : value;
}

function readValue(name: string, text: string | undefined, specs: OptionSpecs, money: Money): OptionValue | Refusal {
  const spec = specs[name];
  if (text === undefined) return spec?.kind === "toggle" ? true : refuse("TAVERN.Refused.LinkNoValue", { term: name });
  if (spec && !stakesOf(spec)) return readOption(name, spec, text);
  if (name === "cut") return readCut(text, tidy);
  return name === "clock" ? readClock(text, tidy) : readSharedAmount(text, money);
}

/** By name, every term but `npc` and `chips`. */
function valuesOf(terms: Term[], specs: OptionSpecs, money: Money): Map<string, OptionValue> | Refusal {
  const values = new Map<string, OptionValue>();
  for (const { name, value: text, extraWords } of terms.filter(({ name }) => name !== "npc" && name !== "chips")) {
    const [extra] = extraWords;
    const value = readValue(name, extra === undefined ? text : [text, ...extraWords].join(" "), specs, money);
    if (isRefusal(value)) {
      const isExtraAtFault =
        extra !== undefined && !/^\d/.test(extra) && !isRefusal(readValue(name, text, specs, money));
      return isExtraAtFault ? refuseUnknown(extra, namesFor(specs)) : refuseTerm(name, value);
    }
    if ((values.get(name) ?? value) !== value) return refuseTerm(name, refuse("TAVERN.Refused.LinkTwice"));
    values.set(name, value);
  }
  return values;
}

export function linkCommand(text: string): Open | Refusal {
  const link = readLinkTerms(text);
  if (isRefusal(link)) return link;
  const typed = playableGames().find(({ game }) => termKey(game) === termKey(link.game));
  const chosen = chooseGame({ game: typed?.game });
  if (isRefusal(chosen)) return chosen;
  const rules = gameOf(chosen);
  const terms = knownTerms(link.pairs, namesFor(rules.options));
  if (isRefusal(terms)) return terms;
  const money = moneyFor(terms);
  if (isRefusal(money)) return refuseTerm("chips", money);
  const values = valuesOf(terms, rules.options, money);
  if (isRefusal(values)) return values;

  const command: Open = {
    type: "open",
    table: newId(),
    game: rules.id,
    stake: 0,
    money,
    options: {},
    seats: [],
    rollToStart: true,
    deal: false,
  };
  for (const [name, value] of values) {
    const field = NUMBER_TERMS.find((one) => one === name);
    if (field) command[field] = Number(value);
    else command.options[name] = value;
  }
  for (const { value = "" } of terms.filter(({ name }) => name === "npc")) {
    const npc = namedNpc(value);
    if (isRefusal(npc)) return refuseTerm("npc", npc);
    command.seats.push(npc);
  }
  return command;
}
