/** Arming a cheat, carrying it out, and who notices. */
import { uncheckedKey } from "../../engine/language-key.js";
import { seatView } from "../../engine/match.js";
import { gameOf } from "../../engine/registry.js";
import { cheatsOf } from "../../table/roleplay/game-cheats.js";
import type { DiceWait, Match, Move } from "../../engine/state.js";
import { waitingFor } from "../../engine/view.js";
import { riskAppetite } from "../../npc/profile.js";
import type { Attempt } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import type { Throw } from "../../table/ports.js";
import { cheatWorks, notices, type Check } from "../../table/roleplay/checks.js";
import { isCrooked, npcKey } from "../../table/roleplay/crooked-npcs.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { cheatLogAt, hasCheatLog, type CheatLog } from "./cheat-log.js";
import { aimAt } from "../play/directions.js";

/** How likely a crooked NPC is to try before any one move. */
const NPC_CHEAT_CHANCE = 0.3;
/** How likely a steady NPC is to accuse a cheat that it has noticed. */
const NPC_ACCUSE_CHANCE = 0.6;

/** A table's cheat log while a step is being worked out. It is changed in place, and stored with the commit. */
export interface CheatDraft {
  table: Table;
  log: CheatLog;
}

export function cheatDraftAt(ctx: HostContext, table: Table): CheatDraft | undefined {
  return hasCheatLog(table) ? { table, log: cheatLogAt(ctx, table) } : undefined;
}

function armedBy({ log }: CheatDraft, seat: number | null): Attempt | undefined {
  return log.attempts.find((attempt) => attempt.seat === seat && attempt.sleight === null);
}

export function mayArm(draft: CheatDraft, seat: number): boolean {
  const used = draft.log.attempts.filter((attempt) => attempt.seat === seat).length;
  return used < draft.table.roleplay.cheats && !armedBy(draft, seat);
}

export function arm({ log }: CheatDraft, seat: number): void {
  log.attempts.push({ seat, sleight: null, noticedBy: [] });
}

export function checkFor(ctx: HostContext, table: Table, seat: number, check: Check): Promise<number> {
  const { id, actor } = at(table.seats, seat);
  return ctx.checks.roll(actor, check, { table: table.id, seat: id });
}

/** Makes the checks, tells those who notice, and returns whether it works. The cheater is not told who saw. */
async function attempt(ctx: HostContext, { table, log }: CheatDraft, tried: Attempt): Promise<boolean> {
  const { seat } = tried;
  const sleight = await checkFor(ctx, table, seat, "sleight");
  tried.sleight = sleight;
  for (const [watcher, { user, gambler }] of table.seats.entries()) {
    if (watcher === seat || !notices(await checkFor(ctx, table, watcher, "perception"), sleight)) continue;
    tried.noticedBy.push(watcher);
    log.asides.push({
      seat: watcher,
      told: {
        key: uncheckedKey(`TAVERN.${gameOf(table).recipe?.family ?? table.game}.Cheat.Noticed`),
        args: { seat },
        highlight: true,
      },
    });
    if (user === null && ctx.random() < NPC_ACCUSE_CHANCE + 0.3 * riskAppetite(gambler))
      log.grudges.push({ accuser: watcher, accused: seat });
  }
  log.asides.push({ seat, told: { key: "TAVERN.Cheat.Total", args: { sleight } } });
  if (!cheatWorks(sleight)) log.asides.push({ seat, told: { key: "TAVERN.Cheat.Fumbled" } });
  return cheatWorks(sleight);
}

/** Rolls again if the thrower has armed loaded dice, and returns the better throw. The other is never shown. */
export async function applyLoadedDice(
  ctx: HostContext,
  draft: CheatDraft,
  match: Match,
  wait: DiceWait,
  first: Throw,
): Promise<Throw> {
  const cheat = cheatsOf(match)?.cheat;
  if (wait.secret || cheat?.kind !== "loaded") return first;
  // Only the earliest of several cheats gets at the dealer's dice. The others stay armed.
  const rigger = draft.log.attempts.find(
    ({ seat, sleight }) => wait.seat === null && sleight === null && cheat.rigsDealer?.(match, seat),
  );
  const armed = rigger ?? armedBy(draft, wait.seat);
  if (!armed || !(await attempt(ctx, draft, armed))) return first;
  const second = await ctx.dice.roll(wait.sides);
  draft.log.asides.push({ seat: armed.seat, told: { key: "TAVERN.Cheat.Loaded" } });
  return cheat.worth(match, armed.seat, second.faces) > cheat.worth(match, armed.seat, first.faces) ? second : first;
}

/** What a seat has seen of this deal's secrets, oldest first. */
function glimpsedBy({ log }: CheatDraft, seat: number, deal: Table["deal"]): unknown[] {
  const own = log.asides.filter((notice) => notice.seat === seat);
  return own.flatMap(({ glimpse }) => (glimpse && glimpse.deal === deal?.id ? [glimpse.seen] : []));
}

/** Carries out each armed glimpse, a cheat that looks at hidden dice, if there is anything to see yet. */
export async function takeGlimpses(
  ctx: HostContext,
  draft: CheatDraft,
  match: Match,
  deal: Table["deal"],
): Promise<void> {
  const cheat = cheatsOf(match)?.cheat;
  // While a player's own dice are awaited, only some of the secrets have been dealt.
  if (cheat?.kind !== "glimpse" || !deal || waitingFor(match).kind === "dice") return;
  for (const armed of draft.log.attempts.filter(({ sleight }) => sleight === null)) {
    const sight = cheat.look(match, armed.seat, ctx.random, glimpsedBy(draft, armed.seat, deal));
    if (!sight || !(await attempt(ctx, draft, armed))) continue;
    draft.log.asides.push({ seat: armed.seat, told: sight.told, glimpse: { deal: deal.id, seen: sight.seen } });
  }
}

/** A crooked NPC cheats by the same rules as anyone, and makes use of what it has seen. */
export async function npcCheatMove(
  ctx: HostContext,
  draft: CheatDraft,
  match: Match,
  seat: number,
  honest: Move,
): Promise<Move> {
  const { table } = draft;
  const npc = at(table.seats, seat);
  if (npc.user !== null || !(isCrooked(ctx.secretStore, npcKey(npc)) ?? npc.gambler.crooked)) return honest;
  if (aimAt(ctx, table, seat) === "lose") return honest;
  if (mayArm(draft, seat) && ctx.random() < NPC_CHEAT_CHANCE) arm(draft, seat);
  await takeGlimpses(ctx, draft, match, table.deal);
  const cheat = cheatsOf(match)?.cheat;
  const seen = glimpsedBy(draft, seat, table.deal).at(-1);
  return seen !== undefined && cheat?.kind === "glimpse" ? cheat.exploit(seatView(match, seat), seen, honest) : honest;
}
