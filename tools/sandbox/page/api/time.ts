/** `game.time`, with Foundry's default calendar. The world's time is a core setting. */
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";
import { strict } from "./strict.js";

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

export const time = strict("game.time", {
  calendar: strict("game.time.calendar", {
    days: strict("game.time.calendar.days", { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 }),
  }),
  get worldTime(): number {
    return worldTime();
  },
  async advance(seconds: number): Promise<number> {
    lastTime = worldTime();
    return Number(await settings.set("core", "time", lastTime + seconds));
  },
});
