import * as v from "valibot";
import { createSession, type Session } from "../table/client/session.js";
import { matchLogSchema } from "../table/net/protocol.js";
import type { Ports } from "../table/ports.js";
import { keepPreset } from "./coins/keep-preset.js";
import { MODULE_ID } from "./module.js";
import { clock } from "./ports/clock.js";
import { recall, remember } from "./ports/local-storage.js";
import { people } from "./ports/people.js";
import { socket } from "./ports/socket.js";
import { store } from "./ports/store.js";
import { notify } from "./text/messages.js";

/** Where the matches' logs wait in local storage during a reload. */
const LOGS_KEY = "logs";

export function newId(): string {
  return foundry.utils.randomID(12);
}

const ports: Ports = {
  store,
  socket,
  people,
  clock,
  newId,
  warn(message, cause) {
    notify("warn", message);
    if (cause !== undefined) console.warn(`${MODULE_ID} |`, cause);
  },
};

let current: Session | undefined;

/** This tab's table client and host election, created on first use. */
export function session(): Session {
  if (!game.ready) throw new Error("Tavern Gambit's tables open once the game is ready.");
  if (!current) {
    current = createSession(ports, async () => (await import("./ports/host-ports.js")).hostPorts);
    void keepPreset();
    const { election, logs } = current;
    logs.restore(v.parse(v.fallback(v.array(matchLogSchema), []), recall(LOGS_KEY)));
    window.addEventListener("pagehide", () => {
      election.leave();
      remember(LOGS_KEY, logs.all);
    });
  }
  return current;
}
