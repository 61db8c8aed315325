import type { SeatSecrets, SocketMessageOf } from "../../table/net/protocol.js";
import { readDirections } from "../../table/roleplay/directions.js";
import type { Slot } from "../../table/storage/table-slot.js";
import { isGM, type HostContext } from "../context.js";
import { secretsFor, type GmSight } from "./secrets.js";

/** Sends each user their own secrets, and any table that their tab missed. */
export class PrivateStateSender {
  readonly #ctx: HostContext;
  /** By GM, what they last asked to see. */
  readonly #requests = new Map<string, Pick<SocketMessageOf<"sync">, "peek" | "actsFor">>();
  /** By table, the `deal.stamp` of the secrets that were last sent out. */
  #sent = new Map<string, string | undefined>();
  /** The JSON of the NPCs' directions that GMs were last sent. */
  #sentDirections = "[]";

  constructor(ctx: HostContext) {
    this.#ctx = ctx;
  }

  answer({ revisions, peek, actsFor }: SocketMessageOf<"sync">, user: string): void {
    const { cache } = this.#ctx;
    if (isGM(this.#ctx, user)) this.#requests.set(user, { peek, actsFor });
    const slots = cache.slots.flatMap((slot, index) =>
      slot && slot.revision > (revisions[index] ?? 0) ? [{ index, slot }] : [],
    );
    this.#send(user, slots, this.#allSecretsFor(user));
  }

  /** Sends out the secrets that changed since this was last called. */
  sendChangedSecrets(): void {
    const { cache, people } = this.#ctx;
    const directions = JSON.stringify(readDirections(this.#ctx.secretStore));
    if (directions !== this.#sentDirections)
      for (const gm of new Set([...people.hosts(), ...this.#requests.keys()]))
        this.#send(gm, [], this.#allSecretsFor(gm));
    this.#sentDirections = directions;
    const changed = cache.tables.filter(({ id, deal }) => deal && deal.stamp !== this.#sent.get(id));
    this.#sent = new Map(cache.tables.map(({ id, deal }) => [id, deal?.stamp]));
    for (const table of changed) {
      for (const user of new Set([...table.seats.flatMap((seat) => seat.user ?? []), ...this.#requests.keys()])) {
        const secrets = secretsFor(this.#ctx, table, user, this.#sightAt(user, table.id));
        if (secrets.length > 0 && people.user(user)?.active) this.#send(user, [], secrets);
      }
    }
  }

  #allSecretsFor(user: string): SeatSecrets[] {
    return this.#ctx.cache.tables.flatMap((table) => secretsFor(this.#ctx, table, user, this.#sightAt(user, table.id)));
  }

  #sightAt(user: string, table: string): GmSight {
    const asked = isGM(this.#ctx, user) ? this.#requests.get(user) : undefined;
    return { peeked: asked?.peek.includes(table) ?? false, actsFor: asked?.actsFor?.[table] };
  }

  #send(user: string, slots: { index: number; slot: Slot }[], secrets: SeatSecrets[]): void {
    const { cache, bus, election } = this.#ctx;
    if (!election.isHosting || !cache.lease) return;
    const forGM = isGM(this.#ctx, user) && { directions: readDirections(this.#ctx.secretStore) };
    bus.send([user], { kind: "state", lease: cache.lease, slots, secrets, ...forGM });
  }
}
