/** A tavern as a player or the GM sees it. Only the GM is shown a purse that is not their own. */
import type { DieFace, Portrait } from "../../../engine/contracts/game-ui.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import type { Message } from "../../../engine/message.js";
import { gameOf } from "../../../engine/registry.js";
import { calendar } from "../../../foundry/ports/calendar.js";
import { store } from "../../../foundry/ports/store.js";
import { session } from "../../../foundry/session.js";
import { gameDescription, gameName } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace, sentence } from "../../../foundry/text/messages.js";
import { impliedCoin, money, typedAmount } from "../../../foundry/text/money.js";
import { portrait, roleplayTerms } from "../../../foundry/text/table-terms.js";
import { stakesText } from "../../../foundry/text/tavern-text.js";
import { userBalance } from "../../../foundry/wallets/balances.js";
import { phaseOf, type Table } from "../../../table/model/table.js";
import { lossRoom, lossTonight, type TavernWorld } from "../../../table/taverns/bounds.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import { uiFor } from "../../board/game-uis.js";
import type { AmountField } from "../../framework/forms.js";
import { describeTables, type TableListing } from "../../lobby/listings.js";
import { stakeLabel } from "../../shared/stake-label.js";
import { canCover, heldBy, regularsNow, type RegularNow } from "../regulars.js";
import { gamesAt, obstacleAt } from "./obstacle.js";
import { hasStopped, type PlaceState, type TablePlan } from "./table-choice.js";

interface RegularButton extends Portrait {
  id: string;
  note: string;
  seated: boolean;
  willing: boolean;
}

interface PlayContext {
  games: { id: string; name: string; emblem: DieFace; chosen: boolean }[];
  about: string;
  stake: AmountField;
  /** The lowest and the highest stake, to click. */
  usualStakes: { typed: string; text: string; chosen: boolean }[];
  regulars: RegularButton[];
  problem: string | undefined;
  hint: string | undefined;
  playLabel: LanguageKey;
  canInvite: boolean;
  canPlay: boolean;
}

interface GMContext {
  /** How the house and the regulars stand tonight. */
  night: string | false;
  meter: { value: number; max: number } | false;
  house: string;
}

export interface PlaceContext extends Pick<Tavern, "name" | "img" | "description" | "open"> {
  terms: string[];
  purse: string | undefined;
  /** Why the user cannot play, or cannot play the house and the regulars. */
  notice: string | undefined;
  tables: TableListing[];
  /** A player sees nothing of what goes on in a tavern that is closed. */
  play: PlayContext | false;
  gm: GMContext | false;
}

const worldNow = (): TavernWorld => ({ store, calendar, tables: session().client.tables });
const say = (message: Message, tavern: Tavern): string => sentence(message, { ...tavern, seats: [] });

function tablesIn({ id }: Tavern): Table[] {
  return session().client.tables.filter((table) => table.tavern?.id === id);
}

export function placeState(tavern: Tavern): PlaceState {
  const seats = tablesIn(tavern).flatMap((table) => (phaseOf(table) === "over" ? [] : table.seats));
  return {
    tavern,
    games: gamesAt(tavern),
    regulars: regularsNow(tavern),
    busy: seats.flatMap(({ regular }) => regular ?? []),
    lossRoom: lossRoom(worldNow(), tavern),
    purse: game.user.isGM ? undefined : userBalance(game.user, tavern.money),
  };
}

/** A regular who cannot cover the lowest stake has left, unless their coin is still on a table. */
function isPresent({ tavern, busy }: PlaceState, regular: RegularNow): boolean {
  return busy.includes(regular.id) || canCover(regular, tavern.stakes.min);
}

function regularNote(state: PlaceState, regular: RegularNow, { stake }: TablePlan): string {
  const { id, holds } = regular;
  if (game.user.isGM) {
    if (holds === undefined) return localize("TAVERN.Lobby.BadSheet");
    const coin = money(holds, state.tavern);
    return isPresent(state, regular) ? coin : localize("TAVERN.Tavern.Place.Left", { coin });
  }
  if (state.busy.includes(id)) return localize("TAVERN.Tavern.Place.AtTable");
  return canCover(regular, stake) ? "" : localize("TAVERN.Tavern.Place.StakeTooHigh");
}

function describePlay(state: PlaceState, plan: TablePlan, isAllowed: boolean): PlayContext {
  const { tavern } = state;
  const { ref, typedStake: typed, problem, lack } = plan;
  const present = state.regulars.filter((regular) => game.user.isGM || isPresent(state, regular));
  const isAlone = !gameOf(ref).pot && plan.regulars.length === 0;
  return {
    games: state.games.map((one) => {
      const { sides, face } = uiFor(one).emblem;
      return { id: one.game, name: gameName(one), emblem: dieFace(sides, face), chosen: one.game === ref.game };
    }),
    about: gameDescription(ref),
    stake: { name: "stake", label: stakeLabel(ref), typed, coin: impliedCoin(typed, tavern.money) },
    usualStakes: [...new Set([tavern.stakes.min, tavern.stakes.max])].map((amount) => ({
      typed: typedAmount(amount, tavern.money),
      text: money(amount, tavern),
      chosen: amount === plan.stake,
    })),
    regulars: present.map((regular) => ({
      ...portrait(regular),
      id: regular.id,
      note: regularNote(state, regular, plan),
      seated: plan.regulars.includes(regular.id),
      willing: plan.willing.includes(regular.id),
    })),
    problem: isAllowed && problem ? say(problem, tavern) : undefined,
    hint: isAllowed ? say(lack ?? { key: "TAVERN.Tavern.Place.PlayOrInvite" }, tavern) : undefined,
    playLabel: `TAVERN.Tavern.Action.${isAlone ? "PlayHouse" : "Play"}`,
    canInvite: isAllowed && !problem,
    canPlay: isAllowed && !problem && !lack,
  };
}

function describeGM(tavern: Tavern): GMContext {
  const { lossLimit, open, house } = tavern;
  const loss = open ? lossTonight(worldNow(), tavern) : 0;
  const held = heldBy(tavern, house);
  const lossKey = lossLimit === null ? "Lost" : "LostOf";
  const args = { coin: Math.abs(loss), maxCoin: lossLimit ?? 0 };
  const holdsKey = house.purse === undefined ? "HouseHolds" : "CashBoxHolds";
  return {
    night: open && say({ key: `TAVERN.Tavern.Place.${loss < 0 ? "Won" : lossKey}`, args }, tavern),
    meter: open && lossLimit !== null && lossLimit > 0 && { value: Math.max(0, loss), max: lossLimit },
    house: say(
      { key: `TAVERN.Tavern.Place.${held === undefined ? "HouseUnreadable" : holdsKey}`, args: { coin: held ?? 0 } },
      tavern,
    ),
  };
}

function termsOf(tavern: Tavern): string[] {
  const { limit, cut, clock, roleplay } = tavern.rules;
  const messages: (Message | false)[] = [
    limit !== null && { key: "TAVERN.Tavern.Place.Limit", args: { coin: limit } },
    cut > 0 && { key: "TAVERN.Terms.Cut", args: { cut } },
    clock > 0 && { key: "TAVERN.Terms.Clock", args: { clock } },
  ];
  return [stakesText(tavern), ...messages.flatMap((one) => (one ? say(one, tavern) : [])), ...roleplayTerms(roleplay)];
}

export function describePlace(state: PlaceState, plan: TablePlan | undefined): PlaceContext {
  const { tavern, purse } = state;
  const { name, img, description, open } = tavern;
  const { isGM } = game.user;
  const obstacle = obstacleAt(tavern);
  const stopped: Message = { key: `TAVERN.Tavern.Place.${isGM ? "StoppedForGM" : "Stopped"}` };
  const notice = obstacle ?? (hasStopped(state) ? stopped : undefined);
  const tables = tablesIn(tavern);
  return {
    name,
    img,
    description,
    open,
    terms: open || isGM ? termsOf(tavern) : [],
    purse: purse === undefined ? undefined : money(purse, { money: tavern.money }),
    notice: notice && say(notice, tavern),
    tables: describeTables().flatMap((listing) => {
      const table = tables.find(({ id }) => id === listing.id);
      return table ? { ...listing, name: gameName(table) } : [];
    }),
    play: plan !== undefined && (open || isGM) && describePlay(state, plan, !obstacle),
    gm: isGM && describeGM(tavern),
  };
}
