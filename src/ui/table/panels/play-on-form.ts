import type { Segment } from "../../../engine/contracts/game-ui.js";
import { isRefusal } from "../../../engine/message.js";
import { localize } from "../../../foundry/text/localize.js";
import { joinPhrases, phrase, sentence } from "../../../foundry/text/messages.js";
import { impliedCoin, readAmount } from "../../../foundry/text/money.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { playOnBoundReached, playOnProgress } from "../../../table/model/play-on.js";
import { MAX_PLAY_ON_GAMES, phaseOf, type Table } from "../../../table/model/table.js";
import type { AmountField } from "../../framework/forms.js";
import { request } from "../../framework/requests.js";
import { readCount } from "../../framework/typed-values.js";
import { FormDraft } from "./form-draft.js";

const USUAL_GAMES = "5";

/** What the form in the `tg-play-on` partial shows. */
export interface PlayOnFormContext {
  games: string;
  loss: AmountField;
  problem: string | undefined;
}

/** The games and the NPCs' loss so far, at a table that plays on. */
export function describePlayOn(table: Table): Segment[] | undefined {
  const progress = playOnProgress(table);
  if (!progress) return undefined;
  const { games, loss, played, lost } = progress;
  const hasEnded = phaseOf(table) === "over" && playOnBoundReached(table);
  const args = { played, games: games ?? 0, coin: Math.max(0, lost), maxCoin: loss ?? 0 };
  return joinPhrases([
    phrase({ key: hasEnded ? "TAVERN.PlayOn.Ended" : "TAVERN.PlayOn.Going" }),
    phrase({ key: games === null ? "TAVERN.PlayOn.Games" : "TAVERN.PlayOn.GamesOf", args }),
    phrase({ key: loss === null ? "TAVERN.PlayOn.Lost" : "TAVERN.PlayOn.LostOf", args }, table),
  ]);
}

/** The GM's form that tells a table to play on. */
export class PlayOnForm {
  readonly draft = new FormDraft<"games" | "loss">();

  describe(table: Table): PlayOnFormContext {
    const typed = this.draft.get("loss");
    const placeholder = localize("TAVERN.PlayOn.NoLimit");
    return {
      games: this.draft.get("games", USUAL_GAMES),
      loss: { name: "loss", label: "TAVERN.PlayOn.Loss", placeholder, typed, coin: impliedCoin(typed, table.money) },
      problem: this.draft.problem,
    };
  }

  async submit(table: Table): Promise<void> {
    const [typedGames, typedLoss] = [this.draft.get("games", USUAL_GAMES).trim(), this.draft.get("loss").trim()];
    const games = typedGames === "" ? null : readCount(typedGames, MAX_PLAY_ON_GAMES);
    const loss = typedLoss === "" ? null : readAmount(typedLoss, table.money);
    if (games === undefined)
      this.draft.problem = localize("TAVERN.PlayOn.NeedsGames", { max: formatNumber(MAX_PLAY_ON_GAMES) });
    else if (isRefusal(loss)) this.draft.problem = sentence(loss.refused, table);
    else if (loss === 0) this.draft.problem = localize("TAVERN.PlayOn.Refused.TooLow");
    else if (games === null && loss === null) this.draft.problem = localize("TAVERN.PlayOn.NeedsBound");
    else await request({ type: "playOn", table: table.id, games, loss });
  }
}
