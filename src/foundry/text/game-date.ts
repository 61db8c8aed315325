/** Game time in words, by the world's own calendar. */

/** Foundry documents this as YYYY-MM-DD HH:MM:SS. */
export function gameTimestamp(gameTime: number): string {
  return game.time.calendar.format(gameTime, "timestamp");
}

/** Without the time of day. A calendar that writes its timestamps in another way is shown as it is. */
export function gameDate(gameTime: number): string {
  return gameTimestamp(gameTime).replace(/ \d+:\d+:\d+$/, "");
}
