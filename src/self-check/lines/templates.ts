import { loadPartials, templatePath } from "../../foundry/text/templates.js";
import { Fault, type Line } from "../line.js";

/** The build lists the files, and bundles none of them. */
const NAMES = Object.keys(import.meta.glob("../../../templates/**/*.hbs")).map((file) =>
  file.replace(/^.*?templates\/|\.hbs$/g, ""),
);

/** A use of each Foundry helper in the templates, with a part of what it gives. Any package can replace a helper. */
const HELPER_USES = {
  eq: ["{{#if (eq 1 1)}}a{{/if}}{{#if (eq 1 2)}}x{{/if}}b", "ab"],
  not: ["{{#if (not false)}}a{{/if}}{{#if (not true)}}x{{/if}}b", "ab"],
  or: ["{{#if (or false true)}}a{{/if}}{{#if (or false false)}}x{{/if}}b", "ab"],
  concat: ['{{concat "a" "b"}}', "ab"],
  checked: ["{{checked true}}", "checked"],
  disabled: ["{{disabled true}}", "disabled"],
  localize: ['{{localize "TAVERN.SelfCheck.Details" cause="ab"}}', "ab"],
  selectOptions: ["{{selectOptions this.options}}", 'value="ab"'],
} as const;

function works([source, expected]: readonly [string, string]): boolean {
  try {
    return Handlebars.compile(source)({ options: [{ value: "ab", label: "x" }] }).includes(expected);
  } catch {
    return false;
  }
}

export const templates: Line = {
  id: "templates",
  async run() {
    const { getTemplate } = foundry.applications.handlebars;
    const loads = await Promise.allSettled(NAMES.map((name) => getTemplate(templatePath(name))));
    const missing = NAMES.filter((_, index) => loads[index]?.status === "rejected");
    if (missing.length > 0) throw new Fault("Templates", { files: missing.join(", ") });
    await loadPartials();
    const changed = Object.entries(HELPER_USES).flatMap(([helper, use]) => (works(use) ? [] : helper));
    if (changed.length > 0) throw new Fault("Helpers", { helpers: changed.join(", ") });
  },
};
