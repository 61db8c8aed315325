import { element } from "../../ui/dom.js";
import { strictClass } from "../strict.js";
import { DialogV2 } from "./dialog.js";

interface PickerOptions {
  type?: string;
  current?: string;
  callback?: (path: string, picker: FilePicker) => void;
}

/** The sandbox has no folder of the user's files to browse, so it asks for the path. */
export class FilePicker {
  readonly #options: PickerOptions;

  constructor(options: PickerOptions = {}) {
    this.#options = options;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<this> {
    const field = element("input", { type: "text", name: "file", value: this.#options.current ?? "" });
    const pick = (_event: Event, { form }: HTMLButtonElement): void => {
      const path = form?.querySelector("input")?.value;
      if (path) this.#options.callback?.(path, this);
    };
    const content = element("div", {}, element("label", {}, "Selected file", field));
    void DialogV2.prompt({ content, ok: { label: "Select File", callback: pick } });
    return this;
  }
}

strictClass(FilePicker);
