import sanitizeHtml from "sanitize-html";
import * as v from "valibot";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS, URL_ATTRIBUTES } from "../shared/allowed-html.js";
import { DEFAULT_PORTRAIT } from "../shared/protocol.js";
import { WRITABLE_TYPES } from "../shared/world.js";

const clean = (markup: string): string =>
  sanitizeHtml(markup, {
    allowedTags: ALLOWED_TAGS,
    allowedAttributes: ALLOWED_ATTRIBUTES,
    allowedSchemes: ALLOWED_SCHEMES,
    allowedSchemesAppliedToAttributes: URL_ATTRIBUTES,
  });

const data = v.record(v.string(), v.unknown());
const html = v.optional(v.pipe(v.string(), v.transform(clean)), "");
const name = v.pipe(v.string(), v.trim(), v.nonEmpty());
const reference = v.optional(v.nullable(v.string()), null);
const integer = (lowest: number, highest: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
const common = { _id: v.string(), flags: v.optional(data, {}) };
const type = v.picklist(WRITABLE_TYPES);
const item = v.object({ ...common, name, type: v.string(), system: v.optional(data, {}) });
const itemWrite = v.object({ action: v.picklist(["create", "update", "delete"]), record: item, changes: data });

export const writeSchema = v.variant("action", [
  v.object({ action: v.literal("create"), type, data }),
  v.object({
    action: v.literal("update"),
    type,
    id: v.string(),
    tokenId: v.optional(v.string()),
    data,
    item: v.optional(itemWrite),
  }),
  v.object({ action: v.literal("delete"), type, id: v.string() }),
]);

/** Each fills in defaults, cleans HTML and drops the fields it does not know. */
export const documentSchemas = {
  User: v.object({
    ...common,
    name,
    role: v.optional(integer(0, 4), 1),
    avatar: v.optional(v.string(), DEFAULT_PORTRAIT),
    color: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)), "#999999"),
    character: reference,
  }),
  Actor: v.object({
    ...common,
    name,
    type: v.string(),
    img: v.optional(v.string(), DEFAULT_PORTRAIT),
    prototypeToken: v.optional(
      v.partial(v.object({ name: v.string(), texture: v.object({ src: v.nullable(v.string()) }) })),
    ),
    system: v.optional(data, {}),
    items: v.optional(v.array(item), []),
    ownership: v.optional(v.record(v.string(), integer(-1, 3)), { default: 0 }),
  }),
  ChatMessage: v.object({
    ...common,
    author: v.string(),
    timestamp: v.number(),
    content: html,
    flavor: html,
    speaker: v.optional(
      v.object({ scene: reference, actor: reference, token: reference, alias: v.nullish(v.string()) }),
      {},
    ),
    whisper: v.optional(v.array(v.string()), []),
    blind: v.optional(v.boolean(), false),
    rolls: v.optional(v.array(v.string()), []),
    style: v.optional(integer(0, 3), 0),
    sound: reference,
  }),
  JournalEntry: v.object({
    ...common,
    name,
    pages: v.optional(
      v.array(
        v.object({
          name,
          type: v.optional(v.literal("text"), "text"),
          text: v.optional(v.object({ content: html }), {}),
        }),
      ),
      [],
    ),
    ownership: v.optional(v.record(v.string(), integer(-1, 3)), { default: 0 }),
  }),
  Setting: v.object({ ...common, key: name, user: reference, value: v.string() }),
};
