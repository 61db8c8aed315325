/** How many of a league's members belong in each tier. */
export function tierSizes(members: number): { copper: number; silver: number; gold: number } {
  if (!Number.isSafeInteger(members) || members < 0) {
    throw new RangeError("A league has a whole number of members, 0 or more.");
  }
  const copper = Math.ceil(members / 2);
  const gold = Math.floor(members / 5);
  return { copper, silver: members - copper - gold, gold };
}
