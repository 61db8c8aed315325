/** A tavern's regulars as they are now. */
import * as v from "valibot";
import { people } from "../../foundry/ports/people.js";
import { store } from "../../foundry/ports/store.js";
import { newId } from "../../foundry/session.js";
import { balanceOf } from "../../foundry/wallets/balances.js";
import type { Table } from "../../table/model/table.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import type { Identity } from "../../table/ports.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import { holderAt, type PurseOwner, type Tavern } from "../../table/taverns/tavern.js";
import type { SelectOption } from "../framework/forms.js";
import type { FormSubmission } from "../framework/handlers.js";

export interface RegularNow extends Identity {
  id: string;
  /** `undefined` if they pay from a sheet that is gone or cannot be read. */
  holds: number | undefined;
}

const pickerSchema = v.object({ regular: v.string() });

/** What the house or a regular holds. */
export function heldBy(tavern: Tavern, owner: PurseOwner): number | undefined {
  if (owner.purse === undefined && !people.actor(owner.actor ?? "")) return undefined;
  return balanceOf(holderAt(tavern, owner), tavern.money);
}

/** An actor goes by its token, which may be a disguise. */
export function identityOf({ actor, name, img }: { actor?: string; name: string; img?: string }): Identity {
  const sheet = actor === undefined ? undefined : people.actor(actor);
  return { name: sheet?.name ?? name, img: sheet?.img ?? (img || null) };
}

export function regularsNow(tavern: Tavern): RegularNow[] {
  return tavern.regulars.map((regular) => ({ ...identityOf(regular), id: regular.id, holds: heldBy(tavern, regular) }));
}

export function canCover({ holds }: RegularNow, stake: number): boolean {
  return holds !== undefined && holds >= stake;
}

export function regularSeat(regular: string): SeatRequest {
  return { kind: "regular", id: newId(), regular };
}

/** The regulars who could still sit down at a table, for its picker. */
export function unseatedRegulars({ tavern: ref, seats, stake }: Table): SelectOption[] {
  const tavern = ref && findTavern(store, ref.id);
  return (tavern ? regularsNow(tavern) : [])
    .filter((regular) => canCover(regular, stake) && !seats.some((seat) => seat.regular === regular.id))
    .map(({ id, name }) => ({ value: id, label: name }));
}

/** Reads that picker's form, and empties it. */
export function takePickedRegular(...[, form, formData]: FormSubmission): SeatRequest | undefined {
  const { regular } = v.parse(pickerSchema, formData.object);
  form.reset();
  return regular === "" ? undefined : regularSeat(regular);
}
