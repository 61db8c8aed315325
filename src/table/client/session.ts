import type { Host } from "../../host/host.js";
import { Election } from "../net/election.js";
import { MessageBus, type Sender } from "../net/message-bus.js";
import type { SocketMessage } from "../net/protocol.js";
import type { HostPorts, Ports } from "../ports.js";
import { allKeys } from "../storage/keys.js";
import { Client } from "./client.js";
import { MatchLogs } from "./match-logs.js";
import { TableCache } from "./table-cache.js";

export interface Session {
  client: Client;
  election: Election;
  logs: MatchLogs;
}

/** Connects one tab to the tables. The host's code and ports load only in a tab that hosts, once there is work for it. */
export function createSession(ports: Ports, loadHostPorts: () => Promise<HostPorts>): Session {
  const bus = new MessageBus(ports);
  const cache = new TableCache(ports.store);
  const election = new Election(ports, bus, cache);
  // Before the client, so that a window finds the log up to date when it is told of a change.
  const logs = new MatchLogs(ports.people, bus, cache);
  const client = new Client(ports, bus, cache);

  let loading: Promise<Host> | undefined;
  const loadHost = async (): Promise<Host> => {
    const [{ Host }, hostPorts] = await Promise.all([import("../../host/host.js"), loadHostPorts()]);
    return new Host({ ...ports, ...hostPorts }, bus, cache, election);
  };
  const withHost = (work?: (host: Host) => void): void => {
    loading ??= loadHost().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    loading.then(work).catch((error: unknown) => ports.warn({ key: "TAVERN.Warning.CannotHost" }, error));
  };
  const hasWork = (): boolean =>
    loading !== undefined || allKeys().some((key) => key !== "host" && ports.store.read(key) !== undefined);

  let warnedOfLeak = false;
  const serve = (message: SocketMessage, from: Sender): void => {
    if (message.kind === "command") withHost((host) => host.receive(message, from.user));
    if (message.kind === "sync") {
      // A harmless message to ourselves: if anyone else gets it, this server ignores `recipients`.
      if (from.user !== ports.people.self) bus.send([ports.people.self], { kind: "probe" });
      if (hasWork()) withHost((host) => host.sync(message, from.user));
    }
    if (message.kind === "overheard" && !warnedOfLeak) {
      warnedOfLeak = true;
      ports.warn({ key: "TAVERN.Warning.Broadcast" });
    }
  };
  bus.listen((message, from) => election.asHost(() => serve(message, from)));
  election.watch(() => {
    if (election.isHosting && hasWork()) withHost();
  });

  election.checkOnHost();
  client.sync();
  return { client, election, logs };
}
