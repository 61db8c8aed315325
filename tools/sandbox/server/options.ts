import { resolve } from "node:path";
import type { PageOptions } from "../shared/protocol.js";

export interface ServerOptions extends PageOptions {
  host: string;
  port: number;
  /** Empty, or a path such as `/foundry`. */
  prefix: string;
  moduleDir: string;
  otherModuleDirs: string[];
  worldDir: string;
  /** Milliseconds added to every socket message, in each direction. */
  delay: number;
  broadcastRecipients: boolean;
  echoRecipients: boolean;
}

export function readOptions(env: Record<string, string | undefined>): ServerOptions {
  const read = (name: string, fallback: string, pattern: RegExp, expected: string): string => {
    const value = env[name] || fallback;
    if (!pattern.test(value)) throw new Error(`${name} must be ${expected}, not "${value}".`);
    return value;
  };
  const count = (name: string, fallback: string): number => Number(read(name, fallback, /^\d+$/, "a whole number"));
  const flag = (name: string, fallback: "0" | "1"): boolean => read(name, fallback, /^[01]$/, "0 or 1") === "1";
  const prefix = read("SANDBOX_PREFIX", "", /^[\w/-]*$/, "a path such as foundry").replace(/^\/+|\/+$/g, "");
  const otherModules = (env.SANDBOX_MODULES ?? "").split(",").map((folder) => folder.trim());

  return {
    host: env.SANDBOX_HOST || "127.0.0.1",
    port: count("PORT", "30000"),
    prefix: prefix && `/${prefix}`,
    moduleDir: resolve(env.MODULE_DIR || `${env.BUILD_DIR || "dist"}/module`),
    otherModuleDirs: otherModules.filter(Boolean).map((folder) => resolve(folder)),
    worldDir: resolve(env.SANDBOX_WORLD_DIR || ".sandbox"),
    generation: read("SANDBOX_GENERATION", "14", /^1[34]$/, "13 or 14") === "13" ? 13 : 14,
    system: env.SANDBOX_SYSTEM || "dnd5e",
    language: read("SANDBOX_LANGUAGE", "en", /^[a-z]{2,3}(-[a-z]{2,4})?$/i, "a language code such as de or pt-BR"),
    delay: count("SANDBOX_DELAY", "0"),
    noScene: flag("SANDBOX_NO_SCENE", "0"),
    broadcastRecipients: flag("SANDBOX_BROADCAST_RECIPIENTS", "0"),
    echoRecipients: flag("SANDBOX_ECHO_RECIPIENTS", "1"),
    cache: flag("SANDBOX_CACHE", "0"),
    assistantSettings: flag("SANDBOX_ASSISTANT_SETTINGS", "1"),
  };
}
