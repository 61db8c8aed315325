/** What has been filled in on one form of the side panel, and what is wrong with it. It outlasts redraws. */
export class FormDraft<Name extends string> {
  problem: string | undefined;
  readonly #typed = new Map<string, string>();

  get(name: Name, initial = ""): string {
    return this.#typed.get(name) ?? initial;
  }

  set(name: string, value: string): void {
    this.#typed.set(name, value);
    this.problem = undefined;
  }

  /** A redraw leaves the focused field as it is, so `form` is emptied too. */
  clear(form?: HTMLFormElement): void {
    this.#typed.clear();
    this.problem = undefined;
    for (const field of form?.querySelectorAll("input") ?? []) field.value = "";
  }
}
