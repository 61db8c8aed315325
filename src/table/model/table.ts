/** What the world stores about tables. Every browser receives all of it, so it holds only what an onlooker may know. */
import * as v from "valibot";
import type { Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal, type GameEvent } from "../../engine/message.js";
import { gameFromRecipe } from "../../engine/recipes/families.js";
import { gameOf } from "../../engine/registry.js";
import type { OpenMatch } from "../../engine/state.js";
import { npcProfileSchema } from "../../npc/profile-schema.js";
import { countSchema, idSchema } from "../../util/schemas.js";
import { matchExtrasSchema, pledgeSchema, roleplaySchema } from "./roleplay-state.js";
import { amountSchema, eventSchema } from "./schemas.js";

/** Play chips, or the coin on character sheets. */
export const moneySchema = v.picklist(["chips", "coin"]);
/** What a stored value's amounts are counted in: see `coinages.ts`. */
export const moneyUnit = { money: moneySchema, coinage: v.nullable(idSchema) };

/** How a GM cut a match short. */
export const GM_ENDINGS = ["refund", "leader", "playOut"] as const;
export const endingSchema = v.picklist([...GM_ENDINGS, "thrownOut"]);

export const MAX_CUT = 50;
export const MAX_CLOCK_SECONDS = 3600;
export const MAX_PLAY_ON_GAMES = 100;

/** A tavern, with the name that it had at the time. */
export const tavernRefSchema = v.object({ id: idSchema, name: v.string() });

export const optionsSchema = v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]));

export const recipeSchema = v.custom<Recipe>((recipe) => !isRefusal(gameFromRecipe(recipe)));

const openMatchSchema: v.GenericSchema<OpenMatch> = v.object({
  format: v.literal(1),
  game: v.string(),
  recipe: v.optional(recipeSchema),
  version: v.optional(countSchema),
  seats: countSchema,
  stake: countSchema,
  options: optionsSchema,
  /** Each seat's purse without this match's net; `null` for one without a limit. */
  brought: v.array(v.nullable(v.number())),
  net: v.array(amountSchema),
  pot: countSchema,
  house: amountSchema,
  houseBrought: v.optional(v.number()),
  board: v.unknown(),
  outcome: v.nullable(v.object({ winners: v.array(countSchema), shares: v.array(countSchema) })),
  events: v.array(eventSchema),
});

const seatSchema = v.object({
  id: idSchema,
  name: v.string(),
  img: v.nullable(v.string()),
  /** Who plays the seat; `null` for an NPC. */
  user: v.nullable(v.string()),
  actor: v.nullable(v.string()),
  /** For one of the tavern's regulars, their id and the wallet that they pay from. */
  regular: v.optional(idSchema),
  paysFrom: v.optional(v.string()),
  /** The NPC profile (skill and temperament) that the NPC or the stand-in plays by. */
  gambler: npcProfileSchema,
  /** Coin that the GM gave the seat, as it stood before this match; `null` when the seat pays from a wallet. */
  purse: v.nullable(countSchema),
  /** Counts the seat's moves, so that a repeated or late move is turned away. */
  counter: countSchema,
  /** An NPC plays for the seat's player, with their coin, until they take the seat back. */
  standIn: v.boolean(),
  /** The player whose character this NPC was when the GM chose to seat it. */
  characterOf: v.optional(v.string()),
  /** What stands in the pot in place of the seat's stake. */
  pledge: v.optional(pledgeSchema),
  /** The d20 that the seat rolled for who starts this match. */
  startRoll: v.optional(countSchema),
  /** What the seat's player wants once the match is over. */
  after: v.optional(v.picklist(["rematch", "leave"])),
});

/** A reference to the match's hidden state, which is in the host's `localStorage`. */
const secretsRefSchema = v.object({
  /** Lasts from the first secret until nothing is hidden. */
  id: idSchema,
  /** The version of the secrets. It changes whenever they do, and the host looks them up by it. */
  stamp: idSchema,
  /** The match just before these secrets, for a host that lacks them. */
  checkpoint: openMatchSchema,
});

/** The GM's bounds on a table that plays on without them, and how far it has come. See `play-on.ts`. */
const playOnSchema = v.object({
  games: v.nullable(countSchema),
  /** The most that the NPCs and the house together may lose. */
  loss: v.nullable(countSchema),
  played: countSchema,
  lost: amountSchema,
  /** The last match that `played` and `lost` allow for. */
  after: v.optional(idSchema),
});

/** `by` is the seat that proposed it, and `game` is there only if that changes. */
const proposalSchema = v.object({
  id: idSchema,
  by: countSchema,
  game: v.optional(v.string()),
  stake: countSchema,
  options: optionsSchema,
});

export const tableSchema = v.object({
  id: idSchema,
  /** Tables are numbered in the order that they were opened. */
  number: countSchema,
  game: v.string(),
  /** The table's own copy of a GM's recipe. */
  recipe: v.optional(recipeSchema),
  stake: countSchema,
  options: optionsSchema,
  /** The player who opened the table; `null` for a GM's. */
  owner: v.nullable(v.string()),
  ...moneyUnit,
  tavern: v.optional(tavernRefSchema),
  /** The match of a league or a tournament that is played here. */
  fixture: v.nullable(
    v.object({ competition: idSchema, key: idSchema, occasion: v.picklist(["ladder", "promotion", "round"]) }),
  ),
  /** The actor who banks the table, or the competition that takes its cut; `null` for a bottomless house. `paysFrom` is a tavern's cash box. */
  house: v.nullable(v.object({ actor: v.nullable(v.string()), name: v.string(), paysFrom: v.optional(v.string()) })),
  /** The house's percentage of the pot, or a league's of the stakes. */
  cut: countSchema,
  /** The most that a seat can lose in one match. */
  limit: v.nullable(countSchema),
  /** What the GM gives a seat that has no coin of its own. */
  npcPurse: countSchema,
  /** Seconds that a player has for a move before a stand-in takes over; 0 for no clock. */
  clock: countSchema,
  roleplay: roleplaySchema,
  /** The next deal rolls for who starts. After that, each rematch passes the start on by one seat. */
  rollToStart: v.optional(v.boolean()),
  playOn: v.optional(playOnSchema),
  /** The terms that the votes for a rematch are for, if a player has proposed new ones. */
  proposal: v.optional(proposalSchema),
  seats: v.array(seatSchema),
  /** This match's side bets, pledge offers and accusations. */
  sideshow: matchExtrasSchema,
  /** Chosen before any coin moves, because receipts are keyed by it. */
  matchId: idSchema,
  /** `null` while players gather. */
  match: v.nullable(openMatchSchema),
  /** Refers to the match's secrets; `null` while nothing is hidden. */
  deal: v.nullable(secretsRefSchema),
  /** For each of `tableLines`, the net on its sheet's receipt at the last commit, in case the sheet is deleted. */
  receipts: v.array(amountSchema),
  /** How often each of those receipts had been written, which shows when a sheet has lost one. */
  receiptWrites: v.array(countSchema),
  paused: v.boolean(),
  ending: v.nullable(endingSchema),
  /** How many commits this match has had. */
  steps: countSchema,
  /** The dice that the last commit rolled in the open. */
  thrown: v.array(
    v.object({ seat: v.nullable(countSchema), sides: v.array(countSchema), faces: v.array(countSchema) }),
  ),
  /** Recent events, oldest first. */
  log: v.array(eventSchema),
  /** How many events there have been in all. */
  logged: countSchema,
  /** How many of them the last write added. */
  latest: countSchema,
  /** The finished match is in the ledger and has been announced. */
  settled: v.boolean(),
  /** Only in what earlier versions stored: see `host/storage/posted-results.ts`. */
  resultPosted: v.optional(idSchema),
});

/** The `host` setting. It names the one browser tab that may write, and `epoch` rises with each claim. */
export const leaseSchema = v.object({ format: v.literal(1), user: v.string(), tab: idSchema, epoch: countSchema });

export type Money = v.InferOutput<typeof moneySchema>;
export type Ending = v.InferOutput<typeof endingSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;
export type Table = v.InferOutput<typeof tableSchema>;
export type PlayOn = v.InferOutput<typeof playOnSchema>;
export type Lease = v.InferOutput<typeof leaseSchema>;

export type Phase = "gathering" | "playing" | "over";

export function phaseOf({ match }: Table): Phase {
  if (!match) return "gathering";
  return match.outcome ? "over" : "playing";
}

/** Whether someone could still sit down. A competition decides its own table's seats. */
export function hasRoom(table: Table): boolean {
  return !table.match && !table.fixture && table.seats.length < gameOf(table).seats.max;
}

/** The wallet that the house pays from; `null` if it has none. */
export function houseHolder({ house }: Pick<Table, "house">): string | null {
  return house?.paysFrom ?? house?.actor ?? null;
}

export function latestEvents({ log, latest }: Table): GameEvent[] {
  return log.slice(log.length - latest);
}

export function seatOfUser(table: Table, user: string): number | undefined {
  const seat = table.seats.findIndex((candidate) => candidate.user === user);
  return seat < 0 ? undefined : seat;
}

/** Whether the seat stays for a rematch. A player whose stand-in finished the match stays only if they ask. */
export function isWilling({ after, standIn }: Seat): boolean {
  return after === "rematch" || (after === undefined && !standIn);
}

/** What stored amounts are counted in. `coinage` is `null` for chips. */
export interface MoneyUnit {
  money: Money;
  coinage: string | null;
}

/** The log is rewritten with every move, so it is kept short; one commit's events always fit. */
export const LOG_LENGTH = 5;

export function withEvents(table: Table, events: GameEvent[]): Table {
  const log = [...table.log, ...events].slice(-Math.max(LOG_LENGTH, events.length));
  return { ...table, log, logged: table.logged + events.length, latest: events.length };
}
