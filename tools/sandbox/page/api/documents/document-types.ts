/** The system's types of actor and item, and the data that a new item of each type starts with. */
import type { Data } from "../../../shared/objects.js";
import { systemNamed } from "../../../systems/catalogue.js";
import { session } from "../session.js";

const KINDS = ["weapon", "valuable", "spell"] as const;

function blankItems(): { type: string; system: Data }[] {
  const { belonging } = systemNamed(session.options.system);
  if (!belonging) return [{ type: "equipment", system: { quantity: 1 } }];
  return KINDS.map((kind) => belonging({ name: kind, kind }));
}

/** Foundry fills in a new item from its type's data model. */
export function blankItemData(type: unknown): Data {
  return blankItems().find((item) => item.type === type)?.system ?? {};
}

export function documentTypes(): { Actor: string[]; Item: string[] } {
  const { actorTypes } = systemNamed(session.options.system);
  return {
    Actor: [...new Set(["base", ...Object.values(actorTypes)])],
    Item: [...new Set(["base", ...blankItems().map(({ type }) => type)])],
  };
}
