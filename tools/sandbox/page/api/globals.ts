import Handlebars from "handlebars";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../../shared/permissions.js";
import { DEFAULT_PORTRAIT } from "../../shared/protocol.js";
import { systemNamed } from "../../systems/catalogue.js";
import { ActorDirectory } from "../ui/actor-directory.js";
import { sidebar } from "../ui/sidebar.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { DETACHING_METHODS, hasDetachedWindows } from "./applications/detaching.js";
import { DialogV2 } from "./applications/dialog.js";
import { DragDrop } from "./applications/drag-drop.js";
import { FilePicker } from "./applications/file-picker.js";
import { FormDataExtended } from "./applications/form-data.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { handlebars } from "./applications/templates.js";
import { audio, AudioHelper } from "./audio.js";
import { clipboard } from "./clipboard.js";
import { diceConfig } from "./dice-terms.js";
import { Actor, actors } from "./documents/actor.js";
import { ChatMessage, messages } from "./documents/chat-message.js";
import { Collection } from "./documents/collection.js";
import { documentTypes } from "./documents/document-types.js";
import { journal, JournalEntry } from "./documents/journal-entry.js";
import { fromUuid, fromUuidSync } from "./documents/registry.js";
import { scenes } from "./documents/scene.js";
import { User, users } from "./documents/user.js";
import { enrichers } from "./enrich.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { helpers, keybindings } from "./keybindings.js";
import { notifications } from "./notifications.js";
import { Roll } from "./roll.js";
import { session } from "./session.js";
import { settings } from "./settings.js";
import { socket } from "./socket.js";
import { strict } from "./strict.js";
import { TextEditor } from "./text-editor.js";
import { time } from "./time.js";
import { utils } from "./utils.js";

/** Set by Dice So Nice and Item Piles when they are installed. */
const ADDED_BY_OTHER_MODULES = ["dice3d", "itempiles"];

const afterInit = <T>(value: T): T | undefined => (session.phase === "init" ? undefined : value);

// oxlint-disable-next-line typescript/explicit-function-return-type -- surface.ts checks the inferred type
export function createGlobals() {
  const { manifests, options, userId } = session;
  const system = systemNamed(options.system);
  const modules = manifests.map(({ id, title, version }) =>
    strict("module", { id, title, version, active: true }, ["api"]),
  );

  const game = {
    userId,
    audio,
    clipboard,
    documentTypes: strict("game.documentTypes", documentTypes()),
    version: `${options.generation}.0`,
    i18n,
    keybindings,
    settings,
    socket,
    time,
    modules: new Collection(modules.map((module) => [module.id, module])),
    world: strict("game.world", { id: "sandbox-world", title: "Sandbox" }),
    system: strict("game.system", { id: system.id, title: system.title, version: system.version }),
    release: strict("game.release", { generation: options.generation }),
    get ready() {
      return session.phase === "ready";
    },
    get user() {
      return users.get(userId);
    },
    get users() {
      return afterInit(users);
    },
    get actors() {
      return afterInit(actors);
    },
    get scenes() {
      return afterInit(scenes);
    },
    get journal() {
      return afterInit(journal);
    },
    get messages() {
      return afterInit(messages);
    },
  };

  if (hasDetachedWindows()) Object.assign(ApplicationV2.prototype, DETACHING_METHODS);
  const applications = strict("foundry.applications", {
    api: strict("foundry.applications.api", { ApplicationV2, DialogV2, HandlebarsApplicationMixin }),
    apps: strict("foundry.applications.apps", { FilePicker }),
    ux: strict("foundry.applications.ux", { DragDrop, FormDataExtended, TextEditor }),
    handlebars,
    instances,
  });

  return {
    game: strict("game", game, ADDED_BY_OTHER_MODULES),
    foundry: strict("foundry", { applications, helpers, utils, audio: strict("foundry.audio", { AudioHelper }) }),
    ui: strict("ui", { notifications, sidebar, actors: new ActorDirectory() }),
    CONFIG: strict("CONFIG", { Dice: diceConfig, TextEditor: strict("CONFIG.TextEditor", { enrichers }) }),
    CONST: strict("CONST", {
      USER_ROLES,
      DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
      CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
      DEFAULT_TOKEN: DEFAULT_PORTRAIT,
    }),
    Actor,
    ChatMessage,
    Handlebars,
    Hooks,
    JournalEntry,
    Roll,
    User,
    fromUuid,
    fromUuidSync,
  };
}

export type Globals = ReturnType<typeof createGlobals>;
