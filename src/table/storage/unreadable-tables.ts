/**
 * Tables that cannot be read, because they are damaged, come from a newer version, or need a game that is not
 * installed. Only the last kind is ever written over, once it has been refunded.
 */
import * as v from "valibot";
import { findGame, isInstalled } from "../../engine/registry.js";
import { holderOf } from "../../money/holder.js";
import { countSchema, idSchema } from "../../util/schemas.js";
import { asBet, HOUSE_PARTY, receiptOf } from "../ledger/receipts.js";
import { houseHolder, moneySchema, type MoneyUnit } from "../model/table.js";
import type { Store } from "../ports.js";
import { FORMAT, FORMAT_1_COINAGE, slotKey } from "./keys.js";
import type { Slot } from "./table-slot.js";

const paymentsSchema = v.object({
  table: v.object({
    matchId: idSchema,
    money: moneySchema,
    coinage: v.fallback(v.nullable(idSchema), FORMAT_1_COINAGE),
    settled: v.fallback(v.boolean(), false),
    match: v.fallback(v.nullable(v.object({ outcome: v.unknown() })), null),
    game: v.fallback(v.string(), ""),
    seats: v.array(
      v.object({
        id: idSchema,
        name: v.fallback(v.string(), "?"),
        user: v.nullable(v.string()),
        actor: v.nullable(v.string()),
        paysFrom: v.optional(v.string()),
      }),
    ),
    house: v.fallback(
      v.nullable(v.object({ actor: v.nullable(v.string()), name: v.string(), paysFrom: v.optional(v.string()) })),
      null,
    ),
    sideshow: v.fallback(
      v.object({ bets: v.array(v.object({ id: idSchema, name: v.string(), user: v.string(), holder: v.string() })) }),
      { bets: [] },
    ),
  }),
});

const identitySchema = v.object({
  table: v.object({
    id: idSchema,
    game: v.fallback(v.optional(idSchema), undefined),
    recipe: v.optional(v.unknown()),
    match: v.fallback(v.nullable(v.object({ version: v.optional(countSchema, 1) })), null),
  }),
});

function readIdentity(stored: unknown): Pick<UnreadableTable, "id" | "needs"> {
  const read = v.safeParse(identitySchema, stored);
  if (!read.success) return { id: undefined, needs: undefined };
  const { id, game, recipe, match } = read.output.table;
  if (game === undefined || recipe !== undefined) return { id, needs: undefined };
  if (!findGame({ game })) return { id, needs: { game } };
  return { id, needs: match && !isInstalled({ game, ...match }) ? { game, ...match } : undefined };
}

const newerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

/** Someone who may have paid into a table, with the receipt that says how much. */
export interface Payer {
  name: string;
  user: string | null;
  holder: string;
  receipt: string;
}

export interface UnreadableTable {
  slot: number;
  stored: unknown;
  isNewer: boolean;
  /** The table's id, if that can be made out. */
  id: string | undefined;
  /** The game that would make it readable. `version` is given if another version of that game is installed. */
  needs: { game: string; version?: number } | undefined;
  /** What a refund needs, if that much can be read. The amounts come from the payers' receipts. */
  salvage: (MoneyUnit & { matchId: string; game: string; payers: Payer[] }) | undefined;
}

function readPayments(stored: unknown): UnreadableTable["salvage"] {
  const read = v.safeParse(paymentsSchema, stored);
  if (!read.success) return undefined;
  const { matchId, game, money, coinage, settled, match, seats, house, sideshow } = read.output.table;
  const bank = houseHolder({ house });
  const parties = [
    ...seats.flatMap(({ id, name, user, actor, paysFrom }) =>
      (paysFrom ?? actor ?? user) === null ? [] : { id, name, user, holder: holderOf({ paysFrom, actor, user }) },
    ),
    ...(house && bank ? [{ ...HOUSE_PARTY, name: house.name, user: null, holder: bank }] : []),
    ...sideshow.bets.map((bet) => ({ ...bet, ...asBet(bet) })),
  ];
  const isPaidOut = settled && match?.outcome !== null;
  const payers = isPaidOut
    ? []
    : parties.map(({ id, ...party }) => ({ ...party, receipt: receiptOf({ matchId }, { id }) }));
  return { matchId, game, money, coinage, payers };
}

/** Whether the receipt may belong to this table and must be kept. The shape is unknown, so its JSON is searched. */
export function mayHold({ stored }: UnreadableTable, receipt: string): boolean {
  const [start = ""] = receipt.split("-");
  return JSON.stringify(stored).includes(`"${start}`);
}

export function unreadableTablesIn(store: Store, { slots }: { slots: (Slot | undefined)[] }): UnreadableTable[] {
  return slots.flatMap((readable, slot) => {
    if (readable) return [];
    const stored = store.read(slotKey(slot));
    return { slot, stored, ...readIdentity(stored), isNewer: v.is(newerSchema, stored), salvage: readPayments(stored) };
  });
}
