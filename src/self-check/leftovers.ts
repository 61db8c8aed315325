/** All that a run stores is marked with its user's id, so that it can be found again, even after a reload. */
import { MODULE_ID } from "../foundry/module.js";
import { withWriteTimeout } from "../foundry/ports/clock.js";
import { KeyedQueue } from "../util/keyed-queue.js";
import { Fault } from "./line.js";

interface Leftover {
  delete(): Promise<unknown>;
}

/** Foundry shows an error for deleting a document twice. */
const queue = new KeyedQueue();

/** The `flags` of a temporary actor or chat message. */
export function temporaryFlags(): { [MODULE_ID]: { selfCheck: string } } {
  return { [MODULE_ID]: { selfCheck: game.user.id } };
}

/** Another GM who is online may be in the middle of a run. */
function isAbandoned(user: unknown): boolean {
  return typeof user === "string" && (user === game.user.id || !game.users.get(user)?.active);
}

/** The setting's document, since setting it to its default would still leave a value stored. */
function leftoverSetting(): Leftover[] {
  const storage = game.settings.storage.get("world");
  const setting = storage instanceof Storage ? undefined : storage?.getSetting(`${MODULE_ID}.selfCheck`);
  return setting && isAbandoned(game.settings.get(MODULE_ID, "selfCheck").user ?? game.user.id) ? [setting] : [];
}

function leftoverDocuments(): Leftover[] {
  return [
    ...game.actors.filter((actor) => isAbandoned(actor.getFlag(MODULE_ID, "selfCheck"))),
    ...game.messages.filter((message) => isAbandoned(message.getFlag(MODULE_ID, "selfCheck"))),
  ];
}

/** Deletes all that it can, and then rejects if anything is left. A hook can cancel a deletion without an error. */
async function deleteAll(find: () => Leftover[]): Promise<void> {
  const attempt = (): Promise<PromiseSettledResult<unknown>[]> =>
    Promise.allSettled(find().map((leftover) => withWriteTimeout(leftover.delete())));
  await attempt();
  // A line that ran out of time may have stored something meanwhile.
  const deletions = await attempt();
  if (find().length === 0) return;
  throw deletions.find((deletion) => deletion.status === "rejected")?.reason ?? new Fault("Cancelled");
}

/** The setting goes last, because it is what tells `main.ts` after a reload that there is something to delete. */
export function deleteLeftovers(): Promise<void> {
  return queue.run("delete", async () => {
    await deleteAll(leftoverDocuments);
    await deleteAll(leftoverSetting);
  });
}
