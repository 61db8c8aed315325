/** Builds the handlers that a window declares to Foundry: its `actions`, its part's `forms` and its `DragDrop`. */

type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;

/** The arguments of a form's handler. */
export type FormSubmission = Parameters<FormConfiguration["handler"]>;

/** A handler in `actions`. Foundry calls it with the window as `this`. */
export type ClickAction<This> = (this: This, event: PointerEvent, button: HTMLElement) => void | Promise<void>;

/** An entry of a part's `forms` that leaves its window open. */
export function partForm(handler: FormConfiguration["handler"], { submitOnChange = false } = {}): FormConfiguration {
  return { handler, submitOnChange, closeOnSubmit: false };
}

/** Takes drops anywhere in a window. `DragDrop#bind` is what asks `canDrop`, so bind it after every render. */
export function dropTarget(canDrop: () => boolean, drop: (event: DragEvent) => void): foundry.applications.ux.DragDrop {
  return new foundry.applications.ux.DragDrop.implementation({
    dropSelector: ".window-content",
    permissions: { drop: canDrop },
    callbacks: { drop },
  });
}
