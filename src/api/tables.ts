/** The part of the API that opens tables. */
import * as v from "valibot";
import { refuse, type Refusal } from "../engine/message.js";
import { MAX_STAKE } from "../engine/money.js";
import { newId, session } from "../foundry/session.js";
import { MAX_CLOCK_SECONDS, MAX_CUT, moneySchema } from "../table/model/table.js";
import { houseRules, type SeatRequest } from "../table/net/protocol.js";

const tableSetupSchema = v.object({
  game: v.optional(v.string()),
  recipe: v.optional(v.unknown()),
  stake: v.pipe(v.number(), v.finite()),
  options: v.optional(v.record(v.string(), v.unknown()), {}),
  money: v.optional(moneySchema, "chips"),
  tavern: v.optional(v.string()),
  ...houseRules,
  seats: v.optional(
    v.array(
      v.union([
        v.object({ user: v.string() }),
        v.object({ actor: v.string() }),
        v.object({ regular: v.string() }),
        v.object({ name: v.string() }),
      ]),
    ),
    [],
  ),
  deal: v.optional(v.boolean(), false),
});

export type TableSetup = v.InferInput<typeof tableSetupSchema>;

const MAXIMUMS = new Map([
  ["stake", MAX_STAKE],
  ["limit", MAX_STAKE],
  ["npcPurse", MAX_STAKE],
  ["cut", MAX_CUT],
  ["clock", MAX_CLOCK_SECONDS],
]);

function refuseSetup(issue: v.BaseIssue<unknown>): Refusal {
  const detail = v.getDotPath(issue) ?? "game";
  const max = MAXIMUMS.get(detail);
  if (max === undefined || issue.input === undefined) return refuse("TAVERN.Refused.TableSetup", { detail });
  return refuse("TAVERN.Refused.TableRange", { detail, max });
}

/** Opens a table and invites the room to it. A seat is a user's id, an NPC's actor uuid, a regular's name, or an NPC's name. */
export async function openTable(setup: TableSetup): Promise<{ table: string } | Refusal> {
  const parsed = v.safeParse(tableSetupSchema, setup);
  if (!parsed.success) return refuseSetup(parsed.issues[0]);
  if (parsed.output.game === undefined && parsed.output.recipe === undefined)
    return refuse("TAVERN.Refused.TableSetup", { detail: "game" });
  const actors = [
    parsed.output.house,
    ...parsed.output.seats.map((seat) => ("actor" in seat ? seat.actor : undefined)),
  ];
  if (actors.some((uuid) => uuid?.startsWith("Compendium."))) return refuse("TAVERN.Refused.NotInWorld");
  const seats = parsed.output.seats.map((seat): SeatRequest => {
    if ("user" in seat) return { kind: "player", id: newId(), ...seat };
    if ("regular" in seat) return { kind: "regular", id: newId(), ...seat };
    return "actor" in seat ? { kind: "actor", id: newId(), ...seat } : { kind: "stranger", id: newId(), ...seat };
  });
  const table = newId();
  const { game = "" } = parsed.output;
  return (await session().client.send({ ...parsed.output, game, type: "open", table, seats })) ?? { table };
}
