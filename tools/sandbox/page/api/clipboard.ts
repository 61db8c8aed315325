import { element } from "../ui/dom.js";
import { strict } from "./strict.js";

export const clipboard = strict("game.clipboard", {
  /** Over plain http a browser has no `navigator.clipboard`, and copies only what is selected, during a click. */
  async copyPlainText(text: string): Promise<void> {
    if (isSecureContext) return navigator.clipboard.writeText(text);
    const field = element("textarea", {}, text) as HTMLTextAreaElement;
    document.body.append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  },
});
