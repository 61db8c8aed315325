/** Changes outside the tables that windows show: purses, names, the game's time and the module's settings. */
import { Emitter } from "../util/emitter.js";

export const changed = new Emitter();

export function announceChange(): void {
  changed.emit();
}
