/** Writes the world setting `games`. */
import { isRefusal, refuse, type Refusal } from "../../engine/message.js";
import { MODULE_ID } from "../../foundry/module.js";
import { worldGames, type WorldGames } from "../../foundry/settings/games.js";
import { saveSetting } from "../../foundry/settings/save-setting.js";
import { KeyedQueue } from "../../util/keyed-queue.js";

export type GamesChange = (games: WorldGames) => WorldGames | Refusal;

const writes = new KeyedQueue();

/** Each change is made to what the last one stored, so that quick clicks do not undo each other. */
export function changeGames(change: GamesChange): Promise<Refusal | undefined> {
  return writes.run("games", async () => {
    if (!game.user.can("SETTINGS_MODIFY")) return refuse("TAVERN.Refused.SettingsPermission");
    const stored = game.settings.get(MODULE_ID, "games");
    // The schema would take a list for an object with nothing in it.
    const games = Array.isArray(stored) ? undefined : worldGames();
    const changed = games ? change(games) : refuse("TAVERN.Maker.Refused.Unreadable");
    if (isRefusal(changed)) return changed;
    try {
      // The stored value may have keys that a later version added.
      await saveSetting("games", { ...stored, ...changed });
      return undefined;
    } catch (error) {
      console.warn(`${MODULE_ID} |`, error);
      return refuse("TAVERN.Maker.Refused.NotSaved");
    }
  });
}
