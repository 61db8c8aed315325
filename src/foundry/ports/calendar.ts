import type { Calendar } from "../../table/ports.js";

export const calendar: Calendar = {
  now: () => game.time.worldTime,

  secondsPerDay() {
    const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
    return hoursPerDay * minutesPerHour * secondsPerMinute;
  },
};
