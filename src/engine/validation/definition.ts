/** Checks a game's definition, which may come from another module's plain JavaScript. */
import * as v from "valibot";
import { GAME_ID, wholeUpTo } from "../../util/schemas.js";
import type { GameDefinition } from "../contracts/game.js";
import { isRefusal, refuse, type Refusal } from "../message.js";
import { readOptions } from "../options.js";

export const MAX_SEATS = 12;

const method = v.function();
const text = v.pipe(v.string(), v.regex(/\S/, "It must not be blank"));
const optional = <T extends v.GenericSchema>(entries: Record<string, T>): Record<string, v.GenericSchema> =>
  Object.fromEntries(Object.entries(entries).map(([name, schema]) => [name, v.optional(schema)]));

const optionSchema = v.variant("kind", [
  v.object({ kind: v.literal("toggle"), initial: v.boolean() }),
  v.object({ kind: v.literal("number"), initial: v.number(), min: v.number(), max: v.number(), step: v.number() }),
  v.object({ kind: v.literal("choice"), initial: v.string(), choices: v.array(v.string()) }),
]);

const definitionSchema = v.object({
  id: v.pipe(v.string(), v.regex(GAME_ID)),
  version: wholeUpTo(Number.MAX_SAFE_INTEGER, 1),
  name: text,
  seats: v.object({ min: wholeUpTo(MAX_SEATS, 1), max: wholeUpTo(MAX_SEATS, 1) }),
  setup: method,
  waitingFor: method,
  moves: method,
  play: method,
  scores: method,
  ...optional({ pot: v.boolean(), banked: v.boolean(), chargesForMoves: v.boolean() }),
  ...optional({ roll: method, playerView: method, parseMove: method, validateMove: method }),
  ...optional({
    isOut: method,
    openBets: method,
    houseRisk: method,
    tieBreaks: method,
    describeScore: method,
    mostLoss: method,
    housePays: method,
    leastPurse: method,
  }),
  description: v.optional(text),
  instructions: v.optional(v.array(text)),
  options: v.optional(v.record(v.string(), optionSchema)),
  strategy: v.optional(v.object({ choose: method })),
  tutor: v.optional(v.object({ odds: method, advise: method })),
  cheats: v.optional(v.object({ cheat: v.object({ kind: v.picklist(["loaded", "glimpse"]) }) })),
  ui: v.optional(v.object({ template: v.optional(text), presenter: v.optional(method) })),
});

export function refuseDefinition(member: string, problem: string): Refusal {
  return refuse("TAVERN.Refused.Definition", { member, problem });
}

/** Names the first member that is missing or wrong. */
export function checkDefinition(definition: GameDefinition): Refusal | undefined {
  const [issue] = v.safeParse(definitionSchema, definition, { abortEarly: true }).issues ?? [];
  if (issue) return refuseDefinition(v.getDotPath(issue) ?? "definition", issue.message);
  if (definition.seats.min > definition.seats.max) return refuseDefinition("seats", "min must not be above max");
  if (definition.pot === false && !definition.banked)
    return refuseDefinition("banked", "A game with no pot must be banked");
  for (const [name, spec] of Object.entries(definition.options ?? {})) {
    const isAllowed = !isRefusal(readOptions({ [name]: spec }, { [name]: spec.initial }));
    if (!isAllowed) return refuseDefinition(`options.${name}.initial`, "The option does not allow this value");
  }
  const { template, presenter } = definition.ui ?? {};
  return template && !presenter ? refuseDefinition("ui.presenter", "A template needs a presenter") : undefined;
}
