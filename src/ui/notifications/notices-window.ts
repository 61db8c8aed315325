import type { Segment } from "../../engine/contracts/game-ui.js";
import type { KeyUnder, LanguageKey } from "../../engine/language-key.js";
import { resultOf } from "../../foundry/chat/standings.js";
import { MODULE_ID } from "../../foundry/module.js";
import { session } from "../../foundry/session.js";
import { localize } from "../../foundry/text/localize.js";
import { joinPhrases, phrase } from "../../foundry/text/messages.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { lossTerm, stakeTerm } from "../../foundry/text/table-terms.js";
import { stakesText, tableName } from "../../foundry/text/tavern-text.js";
import { templatePath } from "../../foundry/text/templates.js";
import { awaitedDice } from "../../table/model/awaited-dice.js";
import { seatOfUser, type Table } from "../../table/model/table.js";
import type { ClickAction } from "../framework/handlers.js";
import { openLobby, showTable, showTavern } from "../framework/navigation.js";
import { inMatch, request } from "../framework/requests.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { namesOf } from "../shared/awaited.js";
import { describeProposal, requestRematch } from "../shared/rematch-request.js";
import { joinTable } from "../shared/table-requests.js";
import { describeStatus } from "../table/context/status-line.js";
import { describeVerdict } from "../table/roleplay/accusation-panel.js";
import { giveVerdict } from "../table/roleplay/roleplay-actions.js";
import { dealOrAsk } from "../table/table-actions.js";
import { currentNotices, dismissNotice, noticesChanged, type Notice } from "./notices.js";
import { markTavernsSeen, unseenTaverns } from "./tavern-notice.js";

const WINDOW_ID = `${MODULE_ID}-notices`;

interface NoticeButton {
  action: string;
  label: Segment[];
  value?: string;
  primary?: boolean;
}

interface NoticeContext {
  key: string;
  /** What it is about, so that it keeps its element while its words change. */
  id: string;
  title: string;
  lines: Segment[][];
  buttons: NoticeButton[];
}

interface NoticesContext {
  notices: NoticeContext[];
  needsReload: boolean;
}

function button(action: string, label: KeyUnder<"TAVERN.Action">, primary = false): NoticeButton {
  return { action, label: phrase({ key: `TAVERN.Action.${label}` }), primary };
}

function endedLines(table: Table): Segment[][] {
  const result = resultOf(table);
  const own = result?.standings.find(({ seat }) => seat === seatOfUser(table, game.user.id));
  return [joinPhrases([result?.headline, own && phrase({ key: "TAVERN.Table.OwnScore", args: { score: own.net } })])];
}

function wordsOf({ kind, table }: Notice): Pick<NoticeContext, "lines" | "buttons"> {
  const say = (key: LanguageKey, seats: { name: string }[] = []): Segment[] =>
    phrase({ key, args: { seat: namesOf(seats) } });
  const [see, later] = [button("showTable", "SeeTable"), button("dismiss", "NotNow")];
  switch (kind) {
    case "turn": {
      const key = awaitedDice(table) ? "TAVERN.Phase.yourDice" : "TAVERN.Status.YourTurn";
      return { lines: [say(key)], buttons: [button("showTable", "Return", true), later] };
    }
    case "invitation":
      return {
        lines: [say("TAVERN.Notice.Invited"), joinPhrases([stakeTerm(table), lossTerm(table)])],
        buttons: [button("join", "Sit", true), button("showTable", "Watch"), button("dismiss", "Decline")],
      };
    case "deal": {
      const seated = table.seats.filter(({ user }) => user !== null);
      return { lines: [say("TAVERN.Notice.Seated", seated)], buttons: [button("deal", "Deal", true), see, later] };
    }
    case "rematch": {
      const eager = table.seats.filter(({ after }) => after === "rematch");
      const no = game.user.isGM ? later : button("leave", "Leave");
      const lines = [describeProposal(table) ?? say("TAVERN.Result.Eager", eager)];
      return { lines, buttons: [button("rematch", "Rematch", true), see, no] };
    }
    case "pledge":
      return {
        lines: [say("TAVERN.Notice.Offer", table.sideshow.offers)],
        buttons: [{ ...see, primary: true }, later],
      };
    case "verdict": {
      const { attempts, verdicts = [] } = describeVerdict(table) ?? {};
      const choices = verdicts.map(({ verdict, label }) => ({ action: "verdict", value: verdict, label }));
      return {
        lines: [describeStatus(table, undefined, false).text, ...(attempts?.lines ?? [])],
        buttons: [...choices, see],
      };
    }
    case "ended":
      return { lines: endedLines(table), buttons: [see, button("dismiss", "Close")] };
  }
}

/** One notice, however many taverns have opened. */
function tavernNotices(): NoticeContext[] {
  const [first, ...others] = unseenTaverns();
  if (!first) return [];
  const lines =
    others.length > 0
      ? [[{ text: formatCount("TAVERN.Tavern.Notice.Many", others.length + 1) }]]
      : [phrase({ key: "TAVERN.Tavern.Notice.One", args: { seat: first.name } }), [{ text: stakesText(first) }]];
  const enter = { action: "enterTavern", label: phrase({ key: "TAVERN.Tavern.Action.Enter" }), primary: true };
  const buttons = [enter, button("dismissTaverns", "NotNow")];
  return [{ key: "taverns", id: "taverns", title: localize("TAVERN.Title"), lines, buttons }];
}

/** The lobby lists the open taverns, when there are several to choose from. */
async function enterTavern(): Promise<void> {
  const [first, ...others] = unseenTaverns();
  markTavernsSeen(unseenTaverns());
  await (first && others.length === 0 ? showTavern(first.id) : openLobby());
}

/** An action that is given its notice and its button's `data-value`. */
function noticeAction(run: (notice: Notice, value: string) => unknown): ClickAction<NoticesWindow> {
  return async (_event, { dataset: { key, value = "" } }) => {
    const notice = currentNotices().find((one) => one.key === key);
    if (notice) await run(notice, value);
  };
}

function leave({ table }: Notice): unknown {
  const seat = table.seats.find(({ user }) => user === game.user.id);
  return seat && request({ type: "leave", ...inMatch(table), seat: seat.id });
}

/** The stack of notices at the top of the screen. It has no frame, never takes the focus, and is empty when idle. */
export class NoticesWindow extends TavernWindow<NoticesContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { frame: false, positioned: false },
    actions: {
      showTable: noticeAction(({ table }) => showTable(table.id)),
      join: noticeAction(({ table }) => joinTable(table.id)),
      deal: noticeAction(({ table }) => dealOrAsk(table)),
      rematch: noticeAction(({ table }) => requestRematch(table)),
      leave: noticeAction(leave),
      verdict: noticeAction(({ table }, verdict) => giveVerdict(table, verdict)),
      dismiss: noticeAction(({ key }) => dismissNotice(key)),
      enterTavern,
      dismissTaverns: () => markTavernsSeen(unseenTaverns()),
    },
  };
  static override PARTS = { main: { template: templatePath("notifications/notices") } };

  static #opening: Promise<unknown> | undefined;

  static async open(): Promise<void> {
    await (NoticesWindow.#opening ??= new NoticesWindow().render({ force: true }));
  }

  /** Foundry closes every window on Escape, which must not answer a notice. */
  override async close(): Promise<this> {
    return this;
  }

  protected override tablesChanged(): void {
    // `noticesChanged` says when to redraw.
  }

  protected override listen(): void {
    noticesChanged.on(() => this.redraw());
    session().election.watch(() => this.redraw());
    // Anything that changed during the first render was not heard.
    this.redraw();
  }

  protected describe(): NoticesContext {
    const notices = currentNotices().map((notice) => ({
      key: notice.key,
      id: notice.table.id,
      title: tableName(notice.table),
      ...wordsOf(notice),
    }));
    return { notices: [...notices, ...tavernNotices()], needsReload: session().election.needsReload };
  }
}
