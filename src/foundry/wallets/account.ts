/** An actor's account: the flag that holds the receipts of the payments made to and from its sheet. */
import * as v from "valibot";
import { receiptsSchema, receivedUnder, withReceipt, writesOf } from "../../table/ledger/receipts.js";
import { amountSchema } from "../../table/model/schemas.js";
import type { Doubt, ReceiptReader, Settlement } from "../../table/ports.js";
import { countSchema } from "../../util/schemas.js";
import { MODULE_ID } from "../module.js";
import { withWriteTimeout } from "../ports/clock.js";
import { tokenIdentity } from "../token-identity.js";
import { actorOf, PurseError } from "./purse-error.js";

/** One string, because a token's flags are merged with its base actor's key by key, which would mix two accounts. */
const FLAG = `flags.${MODULE_ID}.account`;

const intentSchema = v.object({ receipt: v.string(), net: amountSchema, change: amountSchema, before: countSchema });
const accountSchema = v.object({
  format: v.literal(1),
  /** A token's actor and a duplicated actor begin with another's flags, and those receipts are not theirs. */
  owner: v.string(),
  /** Makes each write differ from the last, so that one that was cancelled can be told from one that was saved. */
  revision: countSchema,
  receipts: receiptsSchema,
  /** A payment that has begun, in a wallet that needs several writes to make one. */
  intent: v.nullable(intentSchema),
});
const flagSchema = v.pipe(v.string(), v.parseJson(), accountSchema);

export type Intent = v.InferOutput<typeof intentSchema>;
export type Account = v.InferOutput<typeof accountSchema>;

/** The value that is saved, without active effects or anything else that the system derives. */
export function storedValue(actor: Actor.Implementation, path: string): unknown {
  return foundry.utils.getProperty(actor._source, path);
}

export function accountOf(actor: Actor.Implementation): Account {
  const blank: Account = { format: 1, owner: actor.uuid, revision: 0, receipts: [], intent: null };
  const stored = storedValue(actor, FLAG);
  if (stored === undefined) return blank;
  const account = v.safeParse(flagSchema, stored);
  if (!account.success) throw new PurseError("TAVERN.Coin.Error.Account", { name: tokenIdentity(actor).name });
  return account.output.owner === actor.uuid ? account.output : blank;
}

export function doubtIn({ intent, revision }: Account): Doubt | undefined {
  return intent ? { id: `${intent.receipt} ${revision}`, change: intent.change, before: intent.before } : undefined;
}

export const sheetReceipts: ReceiptReader = {
  received: (holder, receipt) => receivedUnder(accountOf(actorOf(holder)).receipts, receipt),
  writesOf: (holder, receipt) => writesOf(accountOf(actorOf(holder)).receipts, receipt),
  doubt: (holder) => doubtIn(accountOf(actorOf(holder))),
};

export function revised(account: Account, changes: Partial<Pick<Account, "receipts" | "intent">>): Account {
  return { ...account, ...changes, revision: account.revision + 1 };
}

/** One update. Resolves to whether the account was saved, since a hook can cancel an update without an error. */
export async function writeAccount(account: Account, fields: Record<string, number | string> = {}): Promise<boolean> {
  const text = JSON.stringify(account);
  const changes: Record<string, unknown> = { ...fields, [FLAG]: text };
  // Not compared with this tab's copy, which is behind the server's if an answer was lost.
  await withWriteTimeout(actorOf(account.owner).update(changes, { diff: false }));
  return storedValue(actorOf(account.owner), FLAG) === text;
}

export function notSaved(actor: Actor.Implementation): PurseError {
  return new PurseError("TAVERN.Coin.Error.NotSaved", { name: tokenIdentity(actor).name });
}

export async function writeReceiptAlone(settlement: Settlement): Promise<void> {
  const actor = actorOf(settlement.holder);
  const account = accountOf(actor);
  if (!(await writeAccount(revised(account, { receipts: withReceipt(account.receipts, settlement) }))))
    throw notSaved(actor);
}
