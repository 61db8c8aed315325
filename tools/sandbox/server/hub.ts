import type { Server, Socket } from "socket.io";
import { isPlainObject, throughJson } from "../shared/objects.js";
import { EVENTS, UNKNOWN_USER, type ModuleManifest, type Snapshot, type WriteReply } from "../shared/protocol.js";
import { findToken, type Change, type UserData } from "../shared/world.js";
import { DelayLine } from "./delay-line.js";
import type { ServerOptions } from "./options.js";
import type { WorldStore } from "./world-store.js";
import { approveWrite } from "./writes.js";

interface Tab {
  socket: Socket;
  userId: string;
  inbound: DelayLine;
  outbound: DelayLine;
}

/** All socket traffic. It keeps nothing for a tab that is offline. */
export class Hub {
  readonly #tabs = new Set<Tab>();
  readonly #delaysByUser = new Map<string, number>();
  /** How many more writes are let through, by the name of an actor or an unlinked token. */
  readonly #writesLeft = new Map<string, number>();

  constructor(
    io: Server,
    private readonly store: WorldStore,
    private readonly manifests: ModuleManifest[],
    private readonly options: ServerOptions,
  ) {
    io.use((socket, next) => next(this.#user(socket.handshake.auth.userId) ? undefined : new Error(UNKNOWN_USER)));
    io.on("connection", (socket) => this.#welcome(socket));
  }

  setDelay(userId: string, milliseconds: number): void {
    this.#delaysByUser.set(userId, milliseconds);
  }

  /** `null` lifts the refusal. */
  refuseWrites(actor: string, after: number | null): void {
    if (after === null) this.#writesLeft.delete(actor);
    else this.#writesLeft.set(actor, after);
  }

  #countWrite(change: Change): void {
    if (change.type !== "Actor" || change.action !== "update") return;
    const { world } = this.store;
    const target = change.tokenId ? findToken(world, change.tokenId) : world.Actor.find(({ _id }) => _id === change.id);
    const left = target && this.#writesLeft.get(target.name);
    if (!target || left === undefined) return;
    if (left === 0) throw new Error(`The server refused to update ${target.name}`);
    this.#writesLeft.set(target.name, left - 1);
  }

  #user(id: unknown): UserData | undefined {
    return this.store.world.User.find((user) => user._id === id);
  }

  #welcome(socket: Socket): void {
    const userId = String(socket.handshake.auth.userId);
    const tab: Tab = { socket, userId, inbound: new DelayLine(), outbound: new DelayLine() };
    const listen = (event: string, handle: (...args: unknown[]) => void): void => {
      socket.on(event, (...args: unknown[]) => tab.inbound.push(this.#delay(tab), () => handle(...args)));
    };
    listen(EVENTS.snapshot, (ack) => this.#answer(tab, ack, this.#snapshot()));
    listen(EVENTS.write, (request, ack) => this.#answer(tab, ack, this.#write(tab, request)));
    for (const { id } of this.manifests.filter((manifest) => manifest.socket)) {
      listen(`module.${id}`, (payload, options, ack) => {
        this.#relay(tab, `module.${id}`, payload, options);
        this.#answer(tab, ack);
      });
    }
    listen("disconnect", () => {
      this.#tabs.delete(tab);
      this.#announcePresence();
    });
    this.#tabs.add(tab);
    this.#announcePresence();
  }

  #activeUserIds(): string[] {
    return [...new Set([...this.#tabs].map((tab) => tab.userId))];
  }

  #announcePresence(): void {
    this.#send([...this.#tabs], EVENTS.presence, this.#activeUserIds());
  }

  #snapshot(): Snapshot {
    const { generation, system, language, noScene, assistantSettings, cache } = this.options;
    return {
      options: { generation, system, language, noScene, assistantSettings, cache },
      manifests: this.manifests,
      world: noScene ? { ...this.store.world, Scene: [] } : this.store.world,
      activeUserIds: this.#activeUserIds(),
    };
  }

  #write(sender: Tab, request: unknown): WriteReply {
    try {
      const user = this.#user(sender.userId);
      if (!user) return { error: UNKNOWN_USER };
      const change = approveWrite(throughJson(request), { user, world: this.store.world, options: this.options });
      this.#countWrite(change);
      this.store.commit(change);
      this.#send(this.#othersThan(sender), EVENTS.write, change);
      return { change };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }

  #relay(sender: Tab, event: string, payload: unknown, options: unknown): void {
    const recipients = isPlainObject(options) ? options.recipients : undefined;
    let audience = this.#othersThan(sender);
    // What Foundry does with an empty list is unknown, so it gets the worst reading: everyone.
    if (Array.isArray(recipients) && recipients.length > 0 && !this.options.broadcastRecipients) {
      const candidates = this.options.echoRecipients ? [...this.#tabs] : audience;
      audience = candidates.filter((tab) => recipients.includes(tab.userId));
    }
    this.#send(audience, event, payload, sender.userId);
  }

  #othersThan(sender: Tab): Tab[] {
    return [...this.#tabs].filter((tab) => tab !== sender);
  }

  #delay(tab: Tab): number {
    return this.#delaysByUser.get(tab.userId) ?? this.options.delay;
  }

  #send(audience: Tab[], event: string, ...args: unknown[]): void {
    const copy = throughJson(args);
    for (const tab of audience) tab.outbound.push(this.#delay(tab), () => tab.socket.emit(event, ...copy));
  }

  #answer(tab: Tab, ack: unknown, ...args: unknown[]): void {
    if (typeof ack === "function") tab.outbound.push(this.#delay(tab), () => ack(...args));
  }
}
