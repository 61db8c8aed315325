/**
 * Talks to the other users' browsers in the tables' own protocol. A tab answers a GM's `rollCall` with `sync`, and one
 * that must first load the tables' code sends `sync` when it has. A tab that is sent another's `probe` says `overheard`.
 */
import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module.js";
import { clock } from "../../foundry/ports/clock.js";
import { socket } from "../../foundry/ports/socket.js";
import { newId } from "../../foundry/session.js";
import { formatNumber } from "../../foundry/text/numbers.js";
import { envelopeSchema } from "../../table/net/protocol.js";
import { Fault, Skipped, type Line } from "../line.js";

const CHANNEL = `module.${MODULE_ID}`;
/** Long enough for a slow browser to load the tables' code. */
const ROLL_CALL_MS = 8000;
/** `overheard` comes before the answer to the roll call after it, but a tab may also send `sync` unasked. */
const STRAGGLERS_MS = 100;

interface Answers {
  /** The users that the server named as senders. */
  users: Set<string>;
  /** The tabs whose answers named no user who is online. */
  unnamed: Set<string>;
  overheard: boolean;
}

const otherUsers = (): string[] => game.users.filter((user) => user.active && !user.isSelf).map(({ id }) => id);

function silentAmong(asked: string[], { users, unnamed }: Answers): number {
  const online = otherUsers();
  return asked.filter((user) => online.includes(user) && !users.has(user)).length - unnamed.size;
}

/** Listens on Foundry's socket itself, because the port drops a message that has no sender. */
function callRoll(asked: string[], { probes }: { probes: boolean }): Promise<Answers> {
  const answers: Answers = { users: new Set(), unnamed: new Set(), overheard: false };
  return new Promise((resolve) => {
    const cancels = [clock.after(ROLL_CALL_MS, finish)];
    function finish(): void {
      for (const cancel of cancels) cancel();
      game.socket.off(CHANNEL, hear);
      resolve(answers);
    }
    function hear(payload: unknown, sender: unknown): void {
      if (!v.is(envelopeSchema, payload) || sender === game.user.id) return;
      if (payload.note.kind === "overheard") answers.overheard = true;
      if (payload.note.kind !== "sync") return;
      if (typeof sender === "string" && otherUsers().includes(sender)) answers.users.add(sender);
      else answers.unnamed.add(payload.tab);
      if (silentAmong(asked, answers) <= 0) cancels.push(clock.after(probes ? STRAGGLERS_MS : 0, finish));
    }
    game.socket.on(CHANNEL, hear);
    // A tab says `overheard` only once to each tab, so every run speaks as a new one.
    const tab = newId();
    if (probes) socket.send({ to: [game.user.id], tab, note: { kind: "probe" } }, [game.user.id]);
    socket.send({ to: asked, tab, note: { kind: "rollCall" } }, asked);
  });
}

export function socketLines(): Line[] {
  const asked = otherUsers();
  let unnamedTabs = 0;
  const requireAll = (answers: Answers): void => {
    const silent = silentAmong(asked, answers);
    if (silent > 0) throw new Fault("Silent", { silent: formatNumber(silent), asked: formatNumber(asked.length) });
    // Everyone who was asked has logged out since.
    if (answers.users.size + answers.unnamed.size === 0) throw new Skipped("NoPlayer");
  };
  return [
    {
      id: "socket",
      async run() {
        if (!socket.connected) throw new Fault("Offline");
        if (asked.length === 0) throw new Skipped("NoPlayer");
        const answers = await callRoll(asked, { probes: false });
        unnamedTabs = answers.unnamed.size;
        requireAll(answers);
      },
    },
    {
      id: "sender",
      needs: "socket",
      async run() {
        if (unnamedTabs > 0) throw new Fault("NoSender");
      },
    },
    {
      // Only now is every tab listening, so that silence about the probe means that it did not arrive.
      id: "privacy",
      needs: "socket",
      async run() {
        const answers = await callRoll(asked, { probes: true });
        if (answers.overheard) throw new Fault("Overheard");
        requireAll(answers);
      },
    },
  ];
}
