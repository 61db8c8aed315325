import type { Segment } from "../../../engine/contracts/game-ui.js";
import type { LanguageKey } from "../../../engine/language-key.js";
import { isRefusal } from "../../../engine/message.js";
import { gameOf, playableGame } from "../../../engine/registry.js";
import { store } from "../../../foundry/ports/store.js";
import { playerStake } from "../../../foundry/settings/player-stake.js";
import { gameName } from "../../../foundry/text/game-text.js";
import { phrase, sentence } from "../../../foundry/text/messages.js";
import { impliedCoin, money, readAmount, typedAmount } from "../../../foundry/text/money.js";
import { proposalAt, withProposedTerms } from "../../../table/model/proposal.js";
import { isWilling, type Table } from "../../../table/model/table.js";
import type { RematchChanges } from "../../../table/net/protocol.js";
import { findTavern } from "../../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import { uiFor } from "../../board/game-uis.js";
import type { AmountField, SelectContext } from "../../framework/forms.js";
import { inMatch, request } from "../../framework/requests.js";
import { offeredGames } from "../../shared/offered-games.js";
import { stakeLabel } from "../../shared/stake-label.js";
import { gamesAt } from "../../taverns/place/obstacle.js";
import { FormDraft } from "./form-draft.js";

/** What the `tg-next-terms-panel` partial shows. */
export interface NextTermsContext {
  games: SelectContext;
  stake: AmountField;
  /** Half and twice the stake, as far as the bounds allow. */
  quickStakes: { stake: number; label: Segment[] }[];
  bounds: Segment[] | undefined;
  submit: LanguageKey;
  problem: string | undefined;
}

const tavernOf = ({ tavern }: Table): Tavern | undefined => tavern && findTavern(store, tavern.id);

function stakeBounds(table: Table): { min: number; max: number } | undefined {
  return tavernOf(table)?.stakes ?? (game.user.isGM ? undefined : { min: 0, max: playerStake(table.money) ?? 0 });
}

function gameChoices(table: Table): SelectContext["options"] {
  const tavern = tavernOf(table);
  const offered = tavern ? gamesAt(tavern) : offeredGames();
  // Nobody joins between games, so one that needs more seats could only be refused.
  const others = offered.filter((ref) => ref.game !== table.game && gameOf(ref).seats.min <= table.seats.length);
  return [table, ...others]
    .map((ref) => ({ value: ref.game, label: gameName(ref) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Outside a tavern, which has options of its own, another game starts from the same ones as in the lobby. */
function changeOfGame(table: Table, id: string): RematchChanges {
  const ref = id === table.game ? undefined : playableGame(id);
  return ref ? { game: id, options: table.tavern ? undefined : uiFor(ref).presets.short } : {};
}

/** The form that changes a finished table's game or stake. */
export class NextTermsPanel {
  readonly draft = new FormDraft<"game" | "stake">();

  describe(table: Table): NextTermsContext {
    const bounds = stakeBounds(table);
    const { min = 0, max = Infinity } = bounds ?? {};
    const stakes = [Math.max(min, Math.ceil(table.stake / 2)), Math.min(max, table.stake * 2)];
    const isAlone = table.seats.every((seat) => seat.user === null || seat.user === game.user.id || !isWilling(seat));
    const typed = this.#typedStake(table);
    const id = this.#game(table);
    const next = id === table.game ? table : (playableGame(id) ?? table);
    return {
      games: { options: gameChoices(table), selected: id },
      stake: { name: "stake", label: stakeLabel(next), typed, coin: impliedCoin(typed, table.money) },
      quickStakes: [...new Set(stakes)]
        .filter((stake) => stake !== table.stake && stake >= min && stake <= max)
        .map((stake) => ({
          stake,
          label: phrase({ key: "TAVERN.NextTerms.PlayFor", args: { stake: money(stake, table) } }),
        })),
      bounds: bounds && phrase({ key: "TAVERN.NextTerms.Bounds", args: { minCoin: min, maxCoin: max } }, table),
      submit: game.user.isGM || isAlone ? "TAVERN.Action.Deal" : "TAVERN.NextTerms.Propose",
      problem: this.draft.problem,
    };
  }

  /** Returns whether the host took the terms. Without `stake`, the typed one is read. */
  async submit(table: Table, stake = readAmount(this.#typedStake(table), table.money)): Promise<boolean> {
    if (isRefusal(stake)) {
      this.draft.problem = sentence(stake.refused, table);
      return false;
    }
    const changes = { ...changeOfGame(table, this.#game(table)), stake };
    const isTaken = await request({ type: "rematch", ...inMatch(table), changes });
    if (isTaken) this.draft.clear();
    return isTaken;
  }

  #game(table: Table): string {
    return this.draft.get("game", proposalAt(table)?.game ?? table.game);
  }

  #typedStake(table: Table): string {
    return this.draft.get("stake", typedAmount(withProposedTerms(table).stake, table.money));
  }
}
