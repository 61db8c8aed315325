/** Puts what a field of the editor holds into the draft. A field's name says what it is, as `skill.<regular>` does. */
import * as v from "valibot";
import type { OptionValue } from "../../../engine/options.js";
import { SKILLS, TEMPERAMENTS } from "../../../npc/profile.js";
import { roleplaySchema } from "../../../table/model/roleplay-state.js";
import { AMOUNT_FIELDS, TEXT_FIELDS, type RegularDraft, type TavernDraft } from "./tavern-draft.js";

function editRegular(regular: RegularDraft, part: string, line: number, value: OptionValue): void {
  if (part === "regularName") regular.name = String(value);
  else if (part === "skill") regular.skill = v.parse(v.picklist(SKILLS), value);
  else if (part === "temperament") regular.temperament = v.parse(v.picklist(TEMPERAMENTS), value);
  else if (part === "line") regular.lines[line] = String(value);
  else if (part === "ownCoin" || part === "crooked") regular[part] = value === true;
}

export function editDraft(draft: TavernDraft, field: string, value: OptionValue): void {
  const [part = "", id = "", ...rest] = field.split(".");
  const [text, detail] = [String(value), rest.join(".")];
  const regular = draft.regulars.find((one) => one.id === id);
  if (v.is(v.picklist(TEXT_FIELDS), field)) draft.texts[field] = text;
  else if (v.is(v.picklist(AMOUNT_FIELDS), field)) draft.setTyped(field, text);
  else if (field === "house") draft.house.actor = text || undefined;
  else if (field === "houseOwnCoin") draft.house.ownCoin = value === true;
  else if (part === "purse") draft.setTyped(`purse.${id}`, text);
  else if (part === "game") draft.setGame(id, value === true);
  else if (part === "option") draft.setOption(id, detail, value);
  else if (part === "roleplay")
    draft.roleplay = v.parse(roleplaySchema, { ...draft.roleplay, [id]: id === "cheats" ? Number(value) : value });
  else if (regular) editRegular(regular, part, Number(detail), value);
}
