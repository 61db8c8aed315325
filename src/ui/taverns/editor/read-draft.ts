/** Reads what was typed into the editor. A problem names its field in the form's own words. */
import type { LanguageKey } from "../../../engine/language-key.js";
import { isRefusal, refuse, type Refusal } from "../../../engine/message.js";
import { readOptions, type Options } from "../../../engine/options.js";
import { gameOf, playableGame } from "../../../engine/registry.js";
import { gameName, optionText } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { sentence } from "../../../foundry/text/messages.js";
import { readAmount, readAmountOption } from "../../../foundry/text/money.js";
import { tidy } from "../../../money/names.js";
import { amountOptionsOf } from "../../../table/model/terms.js";
import { readTavernSetup } from "../../../table/taverns/read-setup.js";
import type { TavernSetup } from "../../../table/taverns/tavern.js";
import { truncateName } from "../../../util/truncate-name.js";
import { readClock, readCut, readNumber, readSwitch } from "../../framework/typed-values.js";
import { identityOf } from "../regulars.js";
import { paysOwn, type AmountName, type RegularDraft, type TavernDraft } from "./tavern-draft.js";

/** Why the tavern cannot be saved. The message is localized, and `field` is the name of the field at fault. */
export class FieldProblem extends Error {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

/** By the part of a field's name before any dot. */
const LABELS: Partial<Record<string, LanguageKey>> = {
  name: "TAVERN.Tavern.Editor.name",
  description: "TAVERN.Tavern.Editor.description",
  img: "TAVERN.Tavern.Editor.img",
  min: "TAVERN.Tavern.Editor.min",
  max: "TAVERN.Tavern.Editor.max",
  cashBox: "TAVERN.Tavern.Editor.cashBox",
  lossLimit: "TAVERN.Tavern.Editor.lossLimit",
  refill: "TAVERN.Tavern.Editor.refill",
  regulars: "TAVERN.Lobby.Regulars",
  games: "TAVERN.Lobby.Games",
  limit: "TAVERN.Lobby.limit",
  cut: "TAVERN.Lobby.cut",
  clock: "TAVERN.Lobby.clock",
  regularName: "TAVERN.Tavern.Editor.name",
  purse: "TAVERN.Tavern.Editor.purse",
  line: "TAVERN.Tavern.Editor.Lines",
};

function labelOf(draft: TavernDraft, field: string): string {
  const [part = "", id] = field.split(".");
  const key = LABELS[part];
  const label = key ? localize(key) : field;
  const regular = draft.regulars.find((one) => one.id === id);
  const seat = regular && truncateName(identityOf(regular).name.trim());
  return seat ? sentence({ key: "TAVERN.Tavern.Editor.FieldOf", args: { field: label, seat } }) : label;
}

function problemAt(draft: TavernDraft, field: string, { refused }: Refusal, label?: string): FieldProblem {
  const problem = sentence(refused, { seats: [], money: draft.money });
  const args = { field: label ?? labelOf(draft, field), problem };
  return new FieldProblem(field, sentence({ key: "TAVERN.Lobby.Problem", args }));
}

function accepted(draft: TavernDraft, field: string, read: number | Refusal): number {
  if (isRefusal(read)) throw problemAt(draft, field, read);
  return read;
}

function amountIn(draft: TavernDraft, name: AmountName): number {
  return accepted(draft, name, readAmount(draft.typed(name), draft.money));
}

/** An empty field, or a word such as "none", sets no limit. A zero is a limit. */
function limitIn(draft: TavernDraft, name: AmountName): number | null {
  const typed = tidy(draft.typed(name));
  const isNone = typed === "" || typed.toLowerCase() === localize("TAVERN.Lobby.None").toLowerCase();
  return isNone || (typed !== "0" && readSwitch(typed) === false) ? null : amountIn(draft, name);
}

function readRefill(typed: string): number | Refusal {
  const text = tidy(typed).replace(/^% ?| ?(?:%|per ?cent)$/i, "");
  const percent = text === "" || readSwitch(text) === false ? 0 : readNumber(text);
  return Number.isInteger(percent) && percent <= 100 ? percent : refuse("TAVERN.Tavern.Editor.BadRefill");
}

/** A game that is not installed now keeps the options that it had. */
function optionsIn(draft: TavernDraft, id: string): Options {
  const ref = playableGame(id);
  if (!ref) return draft.options.get(id) ?? {};
  for (const name of amountOptionsOf(ref)) {
    const field = `option.${id}.${name}` as const;
    const amount = readAmountOption(draft.typed(field), draft.money);
    if (isRefusal(amount)) throw problemAt(draft, field, amount, optionText(ref, name).label);
  }
  const read = readOptions(gameOf(ref).options, draft.optionsOf(ref));
  if (!isRefusal(read)) return read.options;
  const { key, args } = read.refused;
  const name = String(args?.option);
  const refusal = refuse(key, { ...args, option: optionText(ref, name).label });
  throw problemAt(draft, `option.${id}.${name}`, refusal, gameName(ref));
}

function regularIn(draft: TavernDraft, regular: RegularDraft): TavernSetup["regulars"][number] {
  const { id, actor, name, img, skill, temperament, lines } = regular;
  return {
    id,
    actor,
    // An actor's name is not typed here, and so is not refused.
    name: actor === undefined ? name : truncateName(name),
    img,
    skill,
    temperament,
    lines: lines.filter((line) => line.trim() !== ""),
    purse: paysOwn(regular) ? undefined : amountIn(draft, `purse.${id}`),
  };
}

/** The field for a path in a tavern's setup, such as `regulars.2.lines.0`. */
function fieldAt(draft: TavernDraft, path: string): string {
  const [, index, part, line] = path.split(".");
  const regular = path.startsWith("regulars.") ? draft.regulars[Number(index)] : undefined;
  if (!regular) return path;
  const filled = regular.lines.flatMap((text, at) => (text.trim() === "" ? [] : at));
  if (part === "lines") return `line.${regular.id}.${filled[Number(line)] ?? 0}`;
  return `${part === "name" ? "regularName" : part}.${regular.id}`;
}

function setupProblem(draft: TavernDraft, refusal: Refusal): FieldProblem {
  const { key, args } = refusal.refused;
  if (key === "TAVERN.Tavern.Setup.Stakes") return new FieldProblem("min", sentence(refusal.refused));
  // All that is left to refuse without naming a field is a table limit that is below what a game needs.
  if (typeof args?.field !== "string") return problemAt(draft, "limit", refusal);
  const field = fieldAt(draft, args.field);
  return new FieldProblem(field, sentence({ key, args: { ...args, field: labelOf(draft, field) } }));
}

function setupIn(draft: TavernDraft): TavernSetup {
  const { texts, games, house } = draft;
  if (games.length === 0) throw new FieldProblem("games", localize("TAVERN.Tavern.Editor.NoGames"));
  const given = {
    name: texts.name,
    description: texts.description,
    img: texts.img || undefined,
    money: draft.money,
    games,
    stakes: { min: amountIn(draft, "min"), max: amountIn(draft, "max") },
    regulars: draft.regulars.map((regular) => regularIn(draft, regular)),
    house: { actor: house.actor, purse: paysOwn(house) ? undefined : amountIn(draft, "cashBox") },
    lossLimit: limitIn(draft, "lossLimit"),
    refill: accepted(draft, "refill", readRefill(texts.refill)),
    options: Object.fromEntries(games.map((id) => [id, optionsIn(draft, id)])),
    rules: {
      limit: limitIn(draft, "limit"),
      cut: accepted(draft, "cut", readCut(texts.cut)),
      clock: accepted(draft, "clock", readClock(texts.clock)),
      roleplay: draft.roleplay,
    },
  };
  const setup = readTavernSetup(given, games);
  if (isRefusal(setup)) throw setupProblem(draft, setup);
  return setup;
}

export function readDraft(draft: TavernDraft): TavernSetup | FieldProblem {
  try {
    return setupIn(draft);
  } catch (error) {
    if (error instanceof FieldProblem) return error;
    throw error;
  }
}
