/** Where cheats, accusations, side bets and pledges hook into play. */
import type { HostContext } from "../context.js";
import type { CommitHooks, HostExtension } from "../extension.js";
import { accuse, pendingNpcAccusation } from "./accusations.js";
import { saveCheatLog } from "./cheat-log.js";
import { applyLoadedDice, cheatDraftAt, npcCheatMove, takeGlimpses, type CheatDraft } from "./cheating.js";
import { undoPledges } from "./pledge-hand-over.js";
import { checkPledges } from "./pledges.js";
import { lockSideBets } from "./side-bets.js";

function cheatHooks(ctx: HostContext, draft: CheatDraft): CommitHooks {
  return {
    npcMove: (match, seat, chosen) => npcCheatMove(ctx, draft, match, seat, chosen),
    diceThrown: (match, wait, thrown) => applyLoadedDice(ctx, draft, match, wait, thrown),
    async beforeCommit(next, match) {
      await takeGlimpses(ctx, draft, match, next.deal);
      saveCheatLog(ctx, draft.table, draft.log, next);
    },
  };
}

export function roleplayExtension(ctx: HostContext): HostExtension {
  return {
    beforeDeal(table, asSeated) {
      checkPledges(ctx, table);
      const { sideshow, events } = lockSideBets(ctx, table, asSeated.sideshow.bets);
      return { changes: { sideshow }, events };
    },

    commitHooks(table) {
      const draft = cheatDraftAt(ctx, table);
      return draft && cheatHooks(ctx, draft);
    },

    urgentAction(table) {
      const accusation = pendingNpcAccusation(ctx, table);
      if (!accusation) return undefined;
      const key = `accuse ${table.matchId} ${table.sideshow.charges.length}`;
      return { key, delayMs: ctx.pace(), act: () => accuse(ctx, table, accusation) };
    },

    beforeUndo: (played) => undoPledges(ctx, played),
  };
}
