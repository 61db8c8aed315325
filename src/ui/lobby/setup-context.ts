/** The lobby's form for a new table. */
import type { Portrait } from "../../engine/contracts/game-ui.js";
import { uncheckedKey } from "../../engine/language-key.js";
import { isRefusal } from "../../engine/message.js";
import type { OptionSpec, OptionValue } from "../../engine/options.js";
import { gameOf } from "../../engine/registry.js";
import { seatCountRefusal } from "../../engine/start.js";
import { sheetCurrency } from "../../foundry/coins/sheet-currency.js";
import { people } from "../../foundry/ports/people.js";
import { choiceText, gameDescription, gameName, optionText } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { impliedCoin, money, readAmount } from "../../foundry/text/money.js";
import { optionNumberText, optionTerms, portrait } from "../../foundry/text/table-terms.js";
import { balanceOf } from "../../foundry/wallets/balances.js";
import { npcPaysFromSheet, usualNpcPurse } from "../../table/model/terms.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { uiFor } from "../board/game-uis.js";
import { summaryOf, type AmountField, type SelectOption } from "../framework/forms.js";
import {
  actorChoices,
  describeNpcPicker,
  type ActorChoice,
  type NpcPickerContext,
  type NpcRequest,
} from "../shared/npc-picker.js";
import { describePlayer, type PlayerSummary } from "../shared/player-summary.js";
import { regulars } from "../shared/regulars.js";
import { stakeLabel } from "../shared/stake-label.js";
import { describeTurnClock, type TurnClockContext } from "../shared/turn-clock.js";
import { describeNpcProfile, type NpcProfileContext } from "./npc-profiles.js";
import { DraftProblem, openCommandFor } from "./open-command.js";
import { describeRoleplayOptions, type RoleplayOptionsContext } from "./roleplay-options.js";
import { HOUSE_FIELDS, type Field, type TableDraft } from "./table-draft.js";

type OptionField = OptionSpec & {
  name: string;
  label: string;
  hint: string;
  value: OptionValue | undefined;
  selectChoices: SelectOption[] | false;
  /** For an amount of coin. */
  amount: Pick<AmountField, "typed" | "coin" | "placeholder"> | false;
};

interface NpcRow extends Partial<Portrait>, NpcProfileContext {
  id: string;
  hasSheet: boolean;
  ownCoin: boolean;
  purse: string;
  short: boolean;
  /** One of the shipped regulars has a line about them. */
  about: string | undefined;
  /** Their name and skill, for the folded section. */
  summary: string;
}

/** What the `tg-house-rules` partial shows. */
interface HouseRulesContext {
  /** What is set, for the folded section. */
  summary: string;
  limit: AmountField;
  npcPurse: AmountField;
  cut: string;
  /** The uuid of the actor who is the house, among `houses`. */
  house: string;
  houses: ActorChoice[] | false;
  clock: TurnClockContext | false;
}

export interface SetupContext {
  name: string;
  description: string;
  game: string;
  isGM: boolean;
  hasCoin: boolean;
  forCoin: boolean;
  stake: AmountField;
  options: OptionField[];
  optionsSummary: string;
  npcsSummary: string;
  advice: string[] | undefined;
  seats:
    | { players: (PlayerSummary & { seated: boolean })[]; npcs: NpcRow[]; npcPicker: NpcPickerContext | false }
    | false;
  houseRules: HouseRulesContext | false;
  roleplay: RoleplayOptionsContext | false;
  problem: string | false | undefined;
  canInvite: boolean;
  canDeal: boolean;
}

function amountField(draft: TableDraft, field: Field): AmountField {
  const typed = draft.typed(field);
  return { name: field, label: `TAVERN.Lobby.${field}`, typed, coin: impliedCoin(typed, draft.money) };
}

function amountOr(draft: TableDraft, field: Field, otherwise: number): number {
  const amount = readAmount(draft.typed(field), draft.money);
  return isRefusal(amount) ? otherwise : amount;
}

function describeOptions(draft: TableDraft, stake: number): OptionField[] {
  const options = draft.optionsOf(draft);
  return Object.entries(gameOf(draft).options).map(([name, spec]) => {
    const selectChoices =
      spec.kind === "choice" && spec.choices.map((id) => ({ value: id, label: choiceText(draft, name, id) }));
    const typed = draft.typedOption(name);
    const amount = draft.amountOptions.includes(name) && {
      typed,
      coin: impliedCoin(typed, draft.money),
      placeholder: optionNumberText({ ...draft.ref, money: draft.money, stake }, name, 0),
    };
    return { ...spec, name, ...optionText(draft, name), value: options[name], selectChoices, amount };
  });
}

function describeNpc(draft: TableDraft, npc: NpcRequest, stake: number): NpcRow {
  const identity = npc.kind === "actor" ? people.actor(npc.actor) : { name: npc.name, img: npc.img ?? null };
  const sheet = npc.kind === "actor" && draft.money === "coin" ? balanceOf(npc.actor, "coin") : undefined;
  const ownCoin =
    npc.kind === "actor" && sheet !== undefined && npcPaysFromSheet(npc, { money: draft.money, stake }, () => sheet);
  const purse = ownCoin ? sheet : amountOr(draft, "npcPurse", usualNpcPurse(stake));
  const profile = describeNpcProfile(npc);
  const regular = [...regulars()].find(([, { img }]) => img === identity?.img)?.[0];
  return {
    ...(identity && portrait(identity)),
    ...profile,
    about: regular && localize(uncheckedKey(`TAVERN.Regular.${regular}.About`)),
    summary: localize("TAVERN.Terms.Option", { name: identity?.name ?? "", value: profile.skill }),
    id: npc.id,
    hasSheet: sheet !== undefined,
    ownCoin,
    purse: localize(`TAVERN.Lobby.${ownCoin ? "OwnCoin" : "GivenPurse"}`, { coin: money(purse, draft) }),
    short: purse < stake,
  };
}

/** Such as "Table limit: 5 gp". An amount that cannot be read is shown as it was typed. */
function houseRuleText(draft: TableDraft, field: (typeof HOUSE_FIELDS)[number]): string {
  const typed = draft.typed(field).trim();
  if (field === "cut") return localize("TAVERN.Terms.Cut", { cut: typed.replace(/\s*%$/, "") });
  if (field === "clock") return localize("TAVERN.Terms.Clock", { clock: typed });
  if (field === "house") return localize("TAVERN.Terms.House", { seat: people.actor(typed)?.name ?? "?" });
  const amount = readAmount(typed, draft.money);
  const value = isRefusal(amount) ? typed : money(amount, draft);
  return localize("TAVERN.Terms.Option", { name: localize(`TAVERN.Lobby.${field}`), value });
}

function describeHouseRules(draft: TableDraft, stake: number): HouseRulesContext {
  return {
    summary: summaryOf(
      HOUSE_FIELDS.filter((field) => field !== "clock" || !gameOf(draft).refereed)
        .filter((field) => !["", "0"].includes(draft.typed(field).trim()))
        .map((field) => houseRuleText(draft, field)),
    ),
    limit: { ...amountField(draft, "limit"), placeholder: localize("TAVERN.Lobby.None") },
    npcPurse: { ...amountField(draft, "npcPurse"), placeholder: money(usualNpcPurse(stake), draft) },
    cut: draft.typed("cut"),
    house: draft.typed("house"),
    houses: draft.money === "coin" && actorChoices(),
    clock: !gameOf(draft).refereed && describeTurnClock(Number(draft.typed("clock"))),
  };
}

/** Why the draft's seats cannot be dealt in as they are. */
function seatingProblem(draft: TableDraft, { seats, stake }: CommandOf<"open">): string | undefined {
  const { min, max } = gameOf(draft).seats;
  if (seats.length < min || seats.length > max) return sentence(seatCountRefusal(gameOf(draft)).refused);
  const seated = draft.players
    .filter(({ seated }) => seated)
    .map(({ user }) => describePlayer(user, { ...draft.ref, money: draft.money, stake }));
  const unreadable = seated.find((player) => player.problem);
  if (unreadable) return unreadable.problem;
  const short = seated.find((player) => player.short);
  return short && sentence({ key: "TAVERN.Lobby.Short", args: { seat: short.name.join("") } });
}

export function describeSetup(draft: TableDraft): SetupContext {
  const gameUi = uiFor(draft);
  const { isGM } = game.user;
  const options = draft.optionsOf(draft);
  const stake = amountOr(draft, "stake", 0);
  const npcs = draft.seatsNpcs ? draft.npcs.map((npc) => describeNpc(draft, npc, stake)) : [];
  const command = openCommandFor(draft, true);
  const valid = command instanceof DraftProblem ? undefined : command;
  const problem = command instanceof DraftProblem ? command.message : isGM && seatingProblem(draft, command);
  return {
    name: gameName(draft),
    description: gameDescription(draft),
    game: draft.game,
    isGM,
    hasCoin: sheetCurrency() !== undefined,
    forCoin: draft.money === "coin",
    stake: { ...amountField(draft, "stake"), label: stakeLabel(draft) },
    options: describeOptions(draft, stake),
    optionsSummary: summaryOf(optionTerms({ ...draft.ref, options, money: draft.money, stake })),
    npcsSummary: summaryOf(npcs.map(({ summary }) => summary)),
    advice:
      valid &&
      gameUi.advice?.({ ...valid, options, seats: Math.max(gameOf(draft).seats.min, valid.seats.length) }, (amount) =>
        money(amount, draft),
      ),
    seats: isGM && {
      players: draft.players.map(({ user, seated }) => ({
        ...describePlayer(user, { ...draft.ref, money: draft.money, stake }),
        seated,
      })),
      npcs,
      npcPicker: draft.seatsNpcs && describeNpcPicker(draft.npcs),
    },
    houseRules: isGM && describeHouseRules(draft, stake),
    roleplay: isGM && describeRoleplayOptions(draft),
    problem,
    canInvite: valid !== undefined,
    canDeal: !problem,
  };
}
