interface Payer {
  actor: string | null;
  user: string | null;
  /** Set where the purse is neither the actor's nor the user's, as with a tavern's regular. */
  paysFrom?: string | undefined;
}

/** The id of the wallet that someone pays from: their actor's uuid, or the user's when they have no character. */
export function holderOf({ paysFrom, actor, user }: Payer): string {
  return paysFrom ?? actor ?? `User.${user}`;
}
