import { USER_ROLES } from "../../shared/permissions.js";
import { element } from "../ui/dom.js";
import { DialogV2 } from "./applications/dialog.js";
import type { Die } from "./dice-terms.js";
import { currentUser } from "./documents/user.js";
import { settings } from "./settings.js";

/** By kind of die, such as `d6`, the user's method. The sandbox knows only `manual`. */
settings.register("core", "diceConfiguration", { scope: "client", type: Object, default: {} });
/** By permission, the roles that have it. The sandbox reads only `MANUAL_ROLLS` from here. */
settings.register("core", "permissions", { scope: "world", type: Object, default: {} });

function mayTypeIn(): boolean {
  const { MANUAL_ROLLS: roles } = settings.get("core", "permissions") as { MANUAL_ROLLS?: number[] };
  const { role } = currentUser();
  return roles?.includes(role) ?? role >= USER_ROLES.TRUSTED;
}

export function isTypedIn({ faces }: Die): boolean {
  const methods = settings.get("core", "diceConfiguration") as Record<string, unknown>;
  return methods[`d${faces}`] === "manual" && mayTypeIn();
}

/**
 * Asks for dice's results. A blank is rolled, also when the window is closed. The hardest reading: a number that the
 * die does not have is passed on.
 */
export class RollResolver extends DialogV2 {
  readonly #dice: Die[];

  constructor(dice: Die[]) {
    const fields = dice.flatMap(({ number, faces }) =>
      Array.from({ length: number }, () => element("input", { type: "number", "aria-label": `d${faces}` })),
    );
    const options = {
      classes: ["roll-resolver"],
      window: { title: "Resolve Roll" },
      content: element("div", {}, ...fields),
      buttons: [{ action: "submit", label: "Submit Rolls" }],
    };
    super(options);
    this.#dice = dice;
  }

  async awaitFulfillment(): Promise<void> {
    const closed = new Promise((resolve) => this.addEventListener("close", resolve));
    await this.render({ force: true });
    const fields = [...this.element.querySelectorAll("input")];
    await closed;
    for (const die of this.#dice) {
      for (const { value } of fields.splice(0, die.number))
        die.results.push({ result: value === "" ? die.randomFace() : Number(value), active: true });
    }
  }
}
