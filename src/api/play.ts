/** The part of the API that plays at a table and steers it, as this user. The host decides who may do what. */
import * as v from "valibot";
import { refuse, type Refusal } from "../engine/message.js";
import type { Move, View } from "../engine/state.js";
import { clock } from "../foundry/ports/clock.js";
import { session } from "../foundry/session.js";
import { proposalAt } from "../table/model/proposal.js";
import { GM_ENDINGS, phaseOf, type Table } from "../table/model/table.js";
import { rematchChangesSchema, STALE, type RematchChanges } from "../table/net/protocol.js";
import { countSchema } from "../util/schemas.js";

/** A seat's secret follows the deal closely. After this long the view is given without it. */
const SECRET_WAIT_MS = 5000;

type Answer = { table: string } | Refusal;

async function atTable(id: string, ask: (table: Table) => Promise<Refusal | undefined> | Refusal): Promise<Answer> {
  const table = session().client.find(id);
  if (!table) return refuse("TAVERN.Refused.NoSuchTable");
  return (await ask(table)) ?? { table: id };
}

function secretArrives(id: string): Promise<void> {
  const { client } = session();
  return new Promise((resolve) => {
    const check = (): void => {
      const table = client.find(id);
      if (!table || client.seatAt(table) === undefined || !client.awaitsSecret(table)) done();
    };
    const cancels = [client.watch(check), clock.after(SECRET_WAIT_MS, done)];
    function done(): void {
      for (const cancel of cancels) cancel();
      resolve();
    }
    check();
  });
}

export async function tableView(id: string): Promise<View | Refusal> {
  await secretArrives(id);
  const { client } = session();
  const table = client.find(id);
  if (!table) return refuse("TAVERN.Refused.NoSuchTable");
  return structuredClone(client.viewOf(table)) ?? refuse("TAVERN.Refused.NotDealt");
}

/** A GM may name a seat that is not their own, as they must to play an NPC at a refereed table. */
export function playMove(id: string, move: Move, named?: number): Promise<Answer> {
  const { client } = session();
  return atTable(id, (table) => {
    const seat = named ?? client.seatAt(table);
    if (seat === undefined) return refuse("TAVERN.Refused.NotYourSeat");
    if (!v.is(countSchema, seat) || seat >= table.seats.length) return refuse("TAVERN.Refused.NoSuchSeat");
    return table.match ? client.move(table, seat, move) : refuse("TAVERN.Refused.NotDealt");
  });
}

/** An early ending, or the seats that have won a refereed game. With no winners, the house takes the pot. */
export type HowToEnd = (typeof GM_ENDINGS)[number] | { winners: number[] };

export function endTable(id: string, how: HowToEnd): Promise<Answer> {
  return atTable(id, (table) => {
    const namesWinners = typeof how === "object" && how !== null && "winners" in how;
    if (!namesWinners && !GM_ENDINGS.includes(how))
      return refuse("TAVERN.Refused.Ending", { endings: GM_ENDINGS.join(", ") });
    if (namesWinners && !v.is(v.array(countSchema), how.winners)) return refuse("TAVERN.Refused.Winners");
    if (phaseOf(table) !== "playing")
      return refuse(table.match ? "TAVERN.Refused.GameOver" : "TAVERN.Refused.NotDealt");
    const inMatch = { table: id, match: table.matchId };
    return session().client.send(
      namesWinners
        ? { type: "nameWinners", ...inMatch, winners: how.winners }
        : { type: "end", ...inMatch, ending: how },
    );
  });
}

/** A GM's call deals at once. A player's is a vote, for the terms that stand or for new ones that they propose. */
export function rematch(id: string, asked: RematchChanges = {}): Promise<Answer> {
  return atTable(id, (table) => {
    const parsed = v.safeParse(rematchChangesSchema, asked);
    if (!parsed.success)
      return refuse("TAVERN.Refused.TableSetup", { detail: v.getDotPath(parsed.issues[0]) ?? "changes" });
    if (phaseOf(table) !== "over") return refuse(table.match ? "TAVERN.Refused.InPlay" : "TAVERN.Refused.NotDealt");
    const changes = Object.values(parsed.output).some((value) => value !== undefined) ? parsed.output : undefined;
    const proposal = game.user.isGM ? undefined : proposalAt(table)?.id;
    return session().client.send({ type: "rematch", table: id, match: table.matchId, changes, proposal });
  });
}

export async function undo(match: string): Promise<{ match: string } | Refusal> {
  const answer = await session().client.send({ type: "undo", entry: String(match) });
  return answer?.refused.key === STALE ? refuse("TAVERN.Refused.NothingToUndo") : (answer ?? { match });
}
