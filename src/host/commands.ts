/** Who may send each command, and the function that carries it out. */
import { phaseOf, type Table } from "../table/model/table.js";
import { playerMayDeal } from "../table/model/terms.js";
import { mayPropose } from "../table/model/proposal.js";
import { STALE, type Command, type CommandOf } from "../table/net/protocol.js";
import { setCrooked } from "../table/roleplay/crooked-npcs.js";
import { at } from "../util/lists.js";
import { runAction } from "./competitions/actions.js";
import { saveTable, type HostContext } from "./context.js";
import { runDowntime } from "./downtime/run-downtime.js";
import { Refused } from "./errors.js";
import { endNow, pause, payWinners } from "./lifecycle/gm-controls.js";
import { reopenSeating } from "./lifecycle/reset-table.js";
import { openTable } from "./lifecycle/open-table.js";
import { setPlayOn } from "./lifecycle/play-on.js";
import { rematch } from "./lifecycle/rematch.js";
import { leave, sit } from "./lifecycle/seating.js";
import { toggleStandIn } from "./lifecycle/stand-in.js";
import { removeTable } from "./lifecycle/table-slots.js";
import { undoGame } from "./lifecycle/undo-game.js";
import { callIn, resolveDoubt, restoreReceipt, writeOff } from "./money/ledger-commands.js";
import { lend, repay } from "./money/loans.js";
import { refundUnreadableTable } from "./money/refund-unreadable-table.js";
import { dealOnRequest } from "./play/deal.js";
import { playSentDice, playSentMove } from "./play/moves.js";
import { say } from "./play/speech.js";
import { requireGM, requireMaySeat, requireOwnSeat, requireSeat, requireUserOrGM } from "./preconditions.js";
import { accuseAsPlayer } from "./roleplay/accusations.js";
import { direct } from "./play/directions.js";
import { closePledge } from "./roleplay/pledge-hand-over.js";
import { addExtraPledge, answerPledge, offerPledge, removeExtraPledge } from "./roleplay/pledges.js";
import { cheat, readBluff } from "./roleplay/secret-commands.js";
import { placeBet } from "./roleplay/side-bets.js";
import { giveVerdict } from "./roleplay/verdicts.js";
import { bar, deleteTavern, refillTavern, saveTavern, setTavernOpen } from "./taverns/tavern-commands.js";

type TableCommand = Exclude<Extract<Command, { table: string }>, { type: "open" }>;
type OtherCommand = Exclude<Command, TableCommand>;

/** Throws `Refused` unless the sender may send this command. */
type SenderCheck<C> = (ctx: HostContext, table: Table, command: C, sender: string) => void;

interface TableRule<C> {
  /** An `owner` is a GM or the player who opened the table. A function is asked once the table has been found. */
  who: "anyone" | "gm" | "owner" | SenderCheck<C>;
  /** Refused at a league's or a tournament's table, whose seats the competition decides. */
  changesSeats?: true | "outsidePlay";
  handler: (ctx: HostContext, table: Table, command: C, sender: string) => Promise<unknown>;
}

interface OtherRule<C> {
  who: "anyone" | "gm";
  handler: (ctx: HostContext, command: C, sender: string) => Promise<void>;
}

type TableRules = { [Type in TableCommand["type"]]: TableRule<CommandOf<Type>> };
type OtherRules = { [Type in OtherCommand["type"]]: OtherRule<CommandOf<Type>> };

const seatedPlayer: SenderCheck<unknown> = (_ctx, table, _command, sender) => requireOwnSeat(table, sender);

const newcomerOrGM: SenderCheck<CommandOf<"sit">> = (ctx, table, { seat }, sender) =>
  requireMaySeat(ctx, table, seat, sender);

const seatsPlayerOrGM: SenderCheck<{ seat: string }> = (ctx, table, { seat }, sender) =>
  requireUserOrGM(ctx, at(table.seats, requireSeat(table, seat)).user, sender);

/** Whoever opened a tavern's table can send its regulars away, until the deal. */
const leaverOrGM: SenderCheck<{ seat: string }> = (ctx, table, command, sender) => {
  const isRegular = at(table.seats, requireSeat(table, command.seat)).regular !== undefined;
  if (!isRegular || table.match || table.owner !== sender) seatsPlayerOrGM(ctx, table, command, sender);
};

const moverOrGM: SenderCheck<CommandOf<"move">> = (ctx, { seats }, { seat }, sender) => {
  if (!seats[seat]) throw new Refused("TAVERN.Refused.NotYourSeat");
  requireUserOrGM(ctx, at(seats, seat).user, sender);
};

/** Faces come only from the seat's own player. A GM can have the dice rolled, and cannot choose them. */
const rollerOrGM: SenderCheck<CommandOf<"roll">> = (ctx, { seats }, { seat, faces }, sender) => {
  if (!faces) requireGM(ctx, sender);
  if (!seats[seat] || (faces && seats[seat].user !== sender)) throw new Refused("TAVERN.Refused.NotYourSeat");
};

const dealerOrGM: SenderCheck<unknown> = (ctx, table, _command, sender) => {
  if (!playerMayDeal(table, sender)) requireGM(ctx, sender);
};

const voterOrGM: SenderCheck<CommandOf<"rematch">> = (ctx, table, { changes }, sender) => {
  if (changes && !mayPropose(table, sender)) requireGM(ctx, sender);
};

const COMMANDS: TableRules & OtherRules = {
  // `openTable` holds a player to the terms that the GM allows.
  open: { who: "anyone", handler: openTable },
  sit: { who: newcomerOrGM, changesSeats: true, handler: sit },
  leave: { who: leaverOrGM, changesSeats: "outsidePlay", handler: leave },
  standIn: { who: seatsPlayerOrGM, handler: toggleStandIn },
  deal: { who: dealerOrGM, handler: dealOnRequest },
  move: { who: moverOrGM, handler: playSentMove },
  roll: { who: rollerOrGM, handler: playSentDice },
  rematch: { who: voterOrGM, changesSeats: true, handler: rematch },
  playOn: { who: "gm", changesSeats: true, handler: setPlayOn },
  regather: { who: "gm", changesSeats: true, handler: reopenSeating },
  remove: { who: "owner", handler: removeTable },
  pause: { who: "gm", handler: (ctx, table, { paused }) => pause(ctx, table, paused) },
  clock: { who: "gm", handler: (ctx, table, { seconds }) => saveTable(ctx, { ...table, clock: seconds }) },
  end: { who: "gm", handler: (ctx, table, { ending }) => endNow(ctx, table, ending) },
  nameWinners: { who: "gm", handler: payWinners },

  cheat: { who: seatedPlayer, handler: cheat },
  read: { who: seatedPlayer, handler: (ctx, table, _command, sender) => readBluff(ctx, table, sender) },
  accuse: { who: seatedPlayer, handler: accuseAsPlayer },
  verdict: { who: "gm", handler: giveVerdict },
  setCrooked: { who: "gm", handler: async (ctx, { npc, crooked }) => setCrooked(ctx.secretStore, npc, crooked) },
  bet: { who: "anyone", handler: placeBet },
  pledge: { who: "anyone", handler: offerPledge },
  approve: { who: "gm", handler: answerPledge },
  direct: { who: "gm", handler: direct },
  say: { who: "gm", handler: say },
  addPledge: { who: "gm", handler: addExtraPledge },
  removePledge: { who: "gm", handler: removeExtraPledge },

  lend: { who: "gm", handler: lend },
  repay: { who: "anyone", handler: repay },
  callIn: { who: "gm", handler: (ctx, { receipt }) => callIn(ctx, receipt) },
  writeOff: { who: "gm", handler: (ctx, { receipt }) => writeOff(ctx, receipt) },
  resolve: { who: "gm", handler: resolveDoubt },
  restoreReceipt: { who: "gm", handler: restoreReceipt },
  redeem: { who: "gm", handler: closePledge },
  undo: { who: "gm", handler: (ctx, { entry }) => undoGame(ctx, entry) },
  salvage: { who: "gm", handler: (ctx, { slot }) => refundUnreadableTable(ctx, slot) },

  downtime: { who: "gm", handler: runDowntime },
  saveTavern: { who: "gm", handler: saveTavern },
  setTavernOpen: { who: "gm", handler: setTavernOpen },
  refillTavern: { who: "gm", handler: refillTavern },
  bar: { who: "gm", handler: bar },
  deleteTavern: { who: "gm", handler: deleteTavern },

  // Each action has a rule of its own, in `competitions/actions.ts`.
  compete: { who: "anyone", handler: runAction },
};

async function runAtTable<Type extends TableCommand["type"]>(
  ctx: HostContext,
  type: Type,
  command: CommandOf<Type> & TableCommand,
  sender: string,
): Promise<void> {
  const rules: TableRules = COMMANDS;
  const { who, changesSeats, handler } = rules[type];
  const target: TableCommand = command;
  const table = ctx.cache.find(target.table);
  if (who === "gm" || (who === "owner" && table?.owner !== sender)) requireGM(ctx, sender);
  if (!table) throw new Refused(target.type === "remove" ? STALE : "TAVERN.Refused.NoSuchTable");
  if ("match" in target && target.match !== table.matchId) throw new Refused(STALE);
  const reseats = changesSeats === "outsidePlay" ? phaseOf(table) !== "playing" : changesSeats;
  if (table.fixture && reseats) throw new Refused("TAVERN.Competition.Refused.Fixture");
  if (typeof who === "function") who(ctx, table, command, sender);
  await handler(ctx, table, command, sender);
}

function runOther<Type extends OtherCommand["type"]>(
  ctx: HostContext,
  type: Type,
  command: CommandOf<Type>,
  sender: string,
): Promise<void> {
  const rules: OtherRules = COMMANDS;
  const { who, handler } = rules[type];
  if (who === "gm") requireGM(ctx, sender);
  return handler(ctx, command, sender);
}

export function runCommand(ctx: HostContext, command: Command, sender: string): Promise<void> {
  return "table" in command && command.type !== "open"
    ? runAtTable(ctx, command.type, command, sender)
    : runOther(ctx, command.type, command, sender);
}
