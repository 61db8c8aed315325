/** `game.time`, with Foundry's default calendar. The world's time is a core setting. */
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";
import { notOffered, strict } from "./strict.js";

let lastTime: number | undefined;

settings.register("core", "time", {
  scope: "world",
  type: Number,
  default: 0,
  onChange(worldTime, options, userId) {
    Hooks.callAll("updateWorldTime", worldTime, Number(worldTime) - (lastTime ?? 0), options, userId);
    lastTime = Number(worldTime);
  },
});

const worldTime = (): number => Number(settings.get("core", "time"));

const YEAR_ZERO_MS = Date.parse("0000-01-01T00:00:00Z");

/** Foundry's "timestamp" formatter, which gives YYYY-MM-DD HH:MM:SS. The leap years here are the real ones. */
function format(seconds = worldTime(), formatter = "timestamp"): string {
  if (formatter !== "timestamp") throw notOffered(`the time formatter "${formatter}"`);
  return new Date(YEAR_ZERO_MS + seconds * 1000).toISOString().replace("T", " ").slice(0, -".000Z".length);
}

export const time = strict("game.time", {
  calendar: strict("game.time.calendar", {
    days: strict("game.time.calendar.days", { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 }),
    format,
  }),
  get worldTime(): number {
    return worldTime();
  },
  async advance(seconds: number): Promise<number> {
    lastTime = worldTime();
    return Number(await settings.set("core", "time", lastTime + seconds));
  },
});
