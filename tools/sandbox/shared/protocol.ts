import type { Change, World } from "./world.js";

export interface ModuleManifest {
  id: string;
  title: string;
  version: string;
  socket: boolean;
  scripts: string[];
  esmodules: string[];
  styles: { src: string; layer?: string | null }[];
  languages: { lang: string; path: string }[];
}

/** The server options that the page needs. */
export interface PageOptions {
  /** No file changes while the server runs, so browsers keep them, and the server compiles the templates. */
  cache: boolean;
  generation: 13 | 14;
  system: string;
  /** The language of a browser that has chosen none. */
  language: string;
  noScene: boolean;
  assistantSettings: boolean;
}

/** Everything a browser is told on entering: the whole world, whoever is asking. */
export interface Snapshot {
  options: PageOptions;
  /** The active modules, in the order in which they load. */
  manifests: ModuleManifest[];
  world: World;
  activeUserIds: string[];
}

export interface JoinChoice {
  id: string;
  name: string;
}

export type WriteReply = { change: Change } | { error: string };

export const EVENTS = { snapshot: "world", write: "modifyDocument", presence: "userActivity" } as const;
export const UNKNOWN_USER = "Unknown user";
export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

export const COMPILED_TEMPLATES = "api/templates.js";
export const TEMPLATE_OPTIONS = { preventIndent: true };
