/** Opens the module from a key, the token controls, the Actors tab and `/tavern`. Only the token controls need a scene. */
import { MODULE_ID } from "../../foundry/module.js";
import { localizePlainly } from "../../foundry/text/localize-plainly.js";
import { launch } from "../framework/navigation.js";

const ICON = "fa-solid fa-dice";
/** Foundry 14 wraps what was typed in a paragraph. */
const CHAT_COMMAND = /^(?:<p>)?(?:\s|&nbsp;)*\/tavern(?:\s|&nbsp;|<br\s*\/?>)*(?:<\/p>)?$/i;

function directoryButton(): HTMLButtonElement {
  const icon = Object.assign(document.createElement("i"), { className: ICON, ariaHidden: "true" });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "tg-launcher" });
  button.append(icon, ` ${localizePlainly("TAVERN.Title")}`);
  button.addEventListener("click", () => void launch());
  return button;
}

export function registerLaunchers(): void {
  game.keybindings.register(MODULE_ID, "lobby", {
    name: "TAVERN.Keybinding",
    editable: [{ key: "KeyG", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown: () => {
      void launch();
      return true;
    },
  });

  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    tools[MODULE_ID] = {
      name: MODULE_ID,
      title: "TAVERN.Title",
      icon: ICON,
      order: Object.keys(tools).length,
      button: true,
      visible: true,
      onChange: () => void launch(),
    };
  });

  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (element.querySelector(".tg-launcher")) return;
    (element.querySelector(".directory-footer") ?? element).append(directoryButton());
  });

  Hooks.on("chatMessage", (_log, message) => {
    if (!CHAT_COMMAND.test(message.trim())) return true;
    void launch();
    return false;
  });
}
