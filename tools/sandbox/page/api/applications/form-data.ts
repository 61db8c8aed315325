import type { Data } from "../../../shared/objects.js";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function typed(field: Field): unknown {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (type === "Number") return field.value === "" ? null : Number(field.value);
  return type === "Boolean" ? field.value === "true" : field.value;
}

/** Never by `instanceof`, which can be false for a field in a detached window. */
function valueOf(field: Field): unknown {
  if ("selectedOptions" in field && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (!("checked" in field) || field.type !== "checkbox") return typed(field);
  if (!field.hasAttribute("value")) return field.checked;
  return field.checked ? typed(field) : null;
}

export class FormDataExtended extends FormData {
  /** Typed values by field name. Dotted names are not expanded. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea)[name]:not(:disabled)")];
    for (const name of new Set(fields.map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      if (group.every((field) => field.type === "radio")) {
        const chosen = group.find((field) => field.matches(":checked"));
        this.object[name] = chosen ? typed(chosen) : null;
      } else this.object[name] = group.length > 1 ? group.map(valueOf) : group.map(valueOf)[0];
    }
  }
}
