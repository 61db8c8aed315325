import { io } from "socket.io-client";
import { EVENTS, UNKNOWN_USER, type Snapshot } from "../shared/protocol.js";
import type { Change } from "../shared/world.js";
import { systemNamed } from "../systems/catalogue.js";
import { initializeDocuments, receivePresence } from "./api/documents/registry.js";
import { createGlobals } from "./api/globals.js";
import { Hooks } from "./api/hooks.js";
import { setLanguage } from "./api/i18n.js";
import { session } from "./api/session.js";
import { settings } from "./api/settings.js";
import { receiveChange } from "./api/sync.js";
import { getRoute } from "./api/utils.js";
import { loadLanguages, loadScripts, loadStyles } from "./module-loader.js";
import { renderInterface } from "./ui/interface.js";
import { logOut } from "./ui/join.js";
import { registerTheme } from "./ui/theme.js";

/** News that arrives while the page is starting, held until it is ready. */
const backlog: (() => void)[] = [];

function whenReady(act: () => void): void {
  if (session.phase === "ready") act();
  else backlog.push(act);
}

function connect(userId: string): Promise<void> {
  const socket = io({
    path: getRoute("socket.io"),
    transports: ["websocket"],
    auth: { userId },
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
  });
  socket.on("connect_error", ({ message }) => message === UNKNOWN_USER && logOut());

  return new Promise((resolve) => {
    // The world is fetched once. What a tab misses while offline stays missed until it reloads.
    const enter = (snapshot: Snapshot): void => {
      socket.off("connect", ask);
      Object.assign(session, snapshot, { socket, userId, phase: "init" });
      socket.on(EVENTS.write, (change: Change) => whenReady(() => receiveChange(change)));
      socket.on(EVENTS.presence, (userIds: string[]) => whenReady(() => receivePresence(userIds)));
      resolve();
    };
    const ask = (): unknown => socket.emit(EVENTS.snapshot, enter);
    socket.on("connect", ask);
  });
}

/** Each browser has its own language, which is the server's until it is changed. A change shows after a reload. */
function registerLanguage(): void {
  settings.register("core", "language", { type: String, default: session.options.language, requiresReload: true });
  setLanguage(String(settings.get("core", "language")));
}

export async function boot(userId: string): Promise<void> {
  await connect(userId);
  const globals = createGlobals();
  Object.assign(globalThis, globals);
  systemNamed(session.options.system).install?.(globals);
  registerLanguage();
  registerTheme();
  await Promise.all([loadStyles(session.manifests), loadScripts(session.manifests)]);

  Hooks.callAll("init");
  await loadLanguages(session.manifests);
  Hooks.callAll("i18nInit");
  initializeDocuments();
  session.phase = "setup";
  Hooks.callAll("setup");
  await renderInterface(globals.ui.actors);
  session.phase = "ready";
  Hooks.callAll("ready");
  for (const act of backlog.splice(0)) act();
}
