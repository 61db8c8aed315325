/** Helpers and context types for the fields and buttons of a window. */
import { localize } from "../../foundry/text/localize.js";

export type SelectOption = foundry.applications.fields.FormSelectOption;

/** For `{{selectOptions options selected=selected}}`. */
export interface SelectContext {
  options: SelectOption[];
  selected: string | undefined;
}

/** What the `tg-amount` partial shows. */
export interface AmountField {
  name: string;
  label: string;
  placeholder?: string;
  typed: string;
  coin: string | undefined;
}

/** The values of a form's enabled fields. A dotted name such as `fields.0.path` makes nested objects. */
export function formValues(formData: foundry.applications.ux.FormDataExtended): unknown {
  return foundry.utils.expandObject(formData.object);
}

/** Reports a form's values on each keystroke. Foundry's `submitOnChange` waits until the field loses the focus. */
export function watchForm(form: HTMLFormElement | null, listener: (values: unknown) => void): void {
  form?.addEventListener("input", () => listener(formValues(new foundry.applications.ux.FormDataExtended(form))));
}

/** A `details` at the foot of a form opens out of view. `toggle` does not bubble, so it is captured. */
export function scrollToOpenedFolds(root: HTMLElement): void {
  const scroll = ({ target }: Event): void =>
    [...root.querySelectorAll("details[open]")].find((one) => one === target)?.scrollIntoView({ block: "nearest" });
  root.addEventListener("toggle", scroll, { capture: true });
}

/** What a folded section says is set in it. */
export function summaryOf(settings: string[]): string {
  return settings.length > 0 ? settings.join(" · ") : localize("TAVERN.Lobby.None");
}
