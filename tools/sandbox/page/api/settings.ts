import { findRecord, settingId, type Change, type SettingData } from "../../shared/world.js";
import { Hooks } from "./hooks.js";
import { session } from "./session.js";
import { notOffered, strict } from "./strict.js";
import { observe, requestWrite } from "./sync.js";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "world" | "user" | "client";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: object, userId?: string) => void;
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

const PRIMITIVE_TYPES: unknown[] = [String, Number, Boolean];
const configs = new Map<string, SettingConfig>();
const menus = new Map<string, MenuConfig>();
/** Every read of a stored value gives the same object, so a caller that changes it in place is found out. */
const lastReads = new Map<string, { json: string; value: unknown }>();

function configOf(id: string): SettingConfig {
  const config = configs.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

const ownerOf = ({ scope }: SettingConfig): string | null => (scope === "user" ? session.userId : null);
const recordOf = (id: unknown): SettingData | undefined => findRecord(session.world, "Setting", id) as SettingData;

function decode({ type }: SettingConfig, json: string): unknown {
  const value: unknown = JSON.parse(json);
  return value !== null && PRIMITIVE_TYPES.includes(type) ? (type as (value: unknown) => unknown)(value) : value;
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  const config = configOf(id);
  if (config.scope === "client") {
    const json = localStorage.getItem(id);
    return json === null ? config.default : decode(config, json);
  }
  const json = recordOf(settingId(id, ownerOf(config)))?.value;
  if (json === undefined) return config.default;
  if (lastReads.get(id)?.json !== json) lastReads.set(id, { json, value: decode(config, json) });
  return lastReads.get(id)?.value;
}

async function set(namespace: string, key: string, value: unknown): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const config = configOf(id);
  const json = JSON.stringify(value === undefined ? config.default : value);
  if (config.scope === "client") setInBrowser(id, config, json);
  else await setInWorld(id, ownerOf(config), json);
  return get(namespace, key);
}

function setInBrowser(id: string, config: SettingConfig, json: string): void {
  if (localStorage.getItem(id) === json) return;
  localStorage.setItem(id, json);
  config.onChange?.(decode(config, json), {});
  Hooks.callAll("clientSettingChanged", id, decode(config, json), {});
}

async function setInWorld(key: string, user: string | null, value: string): Promise<void> {
  if (session.phase !== "ready") throw new Error(`The setting "${key}" cannot be set before the game is ready.`);
  const record = recordOf(settingId(key, user));
  if (!record) await requestWrite({ action: "create", type: "Setting", data: { key, user, value } });
  else if (record.value !== value) {
    await requestWrite({ action: "update", type: "Setting", id: record._id, data: { value } });
  }
}

// Whether Foundry tells other users of a change in user scope is unknown; here it does.
observe("Setting", (change: Change) => {
  const record = recordOf(change.action === "create" ? change.data._id : change.id);
  const config = record && configs.get(record.key);
  if (!config || config.scope !== (record.user ? "user" : "world")) return;
  config.onChange?.(decode(config, record.value), {}, change.userId);
});

/** The world's Setting documents. Deleting one returns its setting to the default. */
const worldSettings = strict("WorldSettings", {
  getSetting(key: string): { delete(): Promise<unknown> } | undefined {
    const id = recordOf(settingId(key, null))?._id;
    return id
      ? strict("Setting", { delete: () => requestWrite({ action: "delete", type: "Setting", id }) })
      : undefined;
  },
});

export const settings = strict("game.settings", {
  settings: configs,
  menus,
  storage: new Map([["world", worldSettings]]),
  get,
  set,
  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    if (![...PRIMITIVE_TYPES, Object, Array, undefined].includes(config.type)) {
      throw notOffered(`the type of the setting ${namespace}.${key}`);
    }
    configs.set(`${namespace}.${key}`, { scope: "client", default: null, ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, menu: MenuConfig): void {
    if (typeof menu.type?.prototype?.render !== "function") throw new Error("A menu's type must be an application.");
    menus.set(`${namespace}.${key}`, menu);
  },
});
