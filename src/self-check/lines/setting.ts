import { MODULE_ID } from "../../foundry/module.js";
import { newId } from "../../foundry/session.js";
import { saveSetting } from "../../foundry/settings/save-setting.js";
import { Fault, type Line } from "../line.js";

/** Saves a world setting twice, as a table is saved: the first write creates it, and the second must replace it whole. */
export const setting: Line = {
  id: "setting",
  async run() {
    let changes = 0;
    // Registered again, to hear of its changes as the tables hear of theirs.
    const onChange = (): void => void (changes += 1);
    game.settings.register(MODULE_ID, "selfCheck", {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange,
    });
    const user = game.user.id;
    await saveSetting("selfCheck", { user, dropped: newId() });
    await saveSetting("selfCheck", { user, kept: [newId(), null, { count: 0 }] });
    if (changes < 2) throw new Fault("NoChangeEvent");
  },
};
