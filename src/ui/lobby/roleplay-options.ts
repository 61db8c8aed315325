/** The `tg-roleplay-options` partial: whether a table allows cheating, reading faces, side bets and pledges. */
import { gameOf } from "../../engine/registry.js";
import { cheatsOf } from "../../table/roleplay/game-cheats.js";
import { gameText } from "../../foundry/text/game-text.js";
import { localize } from "../../foundry/text/localize.js";
import { roleplayTerms } from "../../foundry/text/table-terms.js";
import { MAX_CHEATS, roleplayFor, type Roleplay } from "../../table/model/roleplay-state.js";
import { range } from "../../util/lists.js";
import { summaryOf, type SelectOption } from "../framework/forms.js";
import type { TableDraft } from "./table-draft.js";

const SWITCHES = ["reading", "sideBets", "pledges"] as const;

export interface RoleplayOptionsContext {
  summary: string;
  canCheat: boolean;
  cheating: boolean;
  cheatHint: string;
  cheatCounts: SelectOption[];
  cheatCount: string;
  switches: { name: string; keyPrefix: string; on: boolean }[];
}

/** The draft's choices, without those that the chosen game has no rules for. The draft keeps them for other games. */
export function roleplayIn(draft: TableDraft): Roleplay {
  return roleplayFor(draft, draft.roleplay);
}

export function describeRoleplayOptions(draft: TableDraft): RoleplayOptionsContext {
  const roleplay = roleplayIn(draft);
  const none = localize("TAVERN.Lobby.None");
  return {
    summary: summaryOf(roleplayTerms(roleplay)),
    canCheat: cheatsOf(draft) !== undefined,
    cheating: roleplay.cheats > 0,
    cheatHint: gameText(draft, "Cheat.Hint", ""),
    cheatCounts: range(MAX_CHEATS + 1).map((count) => ({ value: String(count), label: String(count || none) })),
    cheatCount: String(roleplay.cheats),
    switches: SWITCHES.filter((name) => name !== "pledges" || gameOf(draft).pot)
      .filter((name) => name !== "reading" || cheatsOf(draft)?.tell)
      .map((name) => ({
        name,
        keyPrefix: `TAVERN.Roleplay.Lobby.${name}`,
        on: roleplay[name],
      })),
  };
}
