/** A tavern as a file, to be carried to another world. It holds the tavern as it was set up, and none of its history. */
import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../../../engine/message.js";
import { MAX_STAKE } from "../../../engine/money.js";
import { coinageSchema } from "../../../money/coinage.js";
import { SKILLS, TEMPERAMENTS } from "../../../npc/profile.js";
import { readTavernSetup } from "../../../table/taverns/read-setup.js";
import type { TavernSetup } from "../../../table/taverns/tavern.js";
import { wholeUpTo } from "../../../util/schemas.js";

const MARK = "tavern-gambit";
const FORMAT = 1;
/** Several times the size of a tavern that is at every limit. */
export const MAX_FILE_BYTES = 2_000_000;

/** What stands in for an actor in a world that lacks it. */
const actorRecordSchema = v.object({
  uuid: v.string(),
  img: v.optional(v.string()),
  skill: v.optional(v.picklist(SKILLS)),
  temperament: v.optional(v.picklist(TEMPERAMENTS)),
  purse: v.optional(wholeUpTo(MAX_STAKE)),
});

const markSchema = v.object({ module: v.literal(MARK), format: v.unknown(), tavern: v.looseObject({}) });
const extrasSchema = v.object({
  actors: v.optional(v.array(actorRecordSchema), []),
  /** What its amounts meant in the world that it came from. */
  coinage: v.optional(coinageSchema),
});
const gamesSchema = v.object({ games: v.array(v.string()) });

export type ActorRecord = v.InferOutput<typeof actorRecordSchema>;
export type TavernFile = v.InferOutput<typeof extrasSchema> & { tavern: TavernSetup };

export function toFile(contents: TavernFile): string {
  return `${JSON.stringify({ module: MARK, format: FORMAT, ...contents }, null, 2)}\n`;
}

/** Games that this world lacks are still in the result. */
export function fromFile(text: string): TavernFile | Refusal {
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) return refuse("TAVERN.Tavern.File.NotJson");
  const file = json.output;
  if (!v.is(markSchema, file)) return refuse("TAVERN.Tavern.File.NotOurs");
  if (typeof file.format !== "number") return refuse("TAVERN.Tavern.Setup.Whole", { field: "format" });
  if (file.format > FORMAT) return refuse("TAVERN.Tavern.File.Newer");
  const extras = v.safeParse(extrasSchema, file, { abortEarly: true });
  if (!extras.success) return refuse("TAVERN.Tavern.Setup.Kind", { field: v.getDotPath(extras.issues[0]) ?? "" });
  const tavern = readTavernSetup(file.tavern, v.is(gamesSchema, file.tavern) ? file.tavern.games : []);
  return isRefusal(tavern) ? tavern : { ...extras.output, tavern };
}
