import { cpSync } from "node:fs";
import { defineConfig, normalizePath, type Plugin, type UserConfig } from "vite";

const SHIPPED_AS_WRITTEN = ["module.json", "LICENSE", "assets", "lang", "templates"];

const CLASS_NAMES = { class: true, function: false };

/** Many small files compress badly, so each module goes in the first of these that it belongs to or is needed by. */
const CHUNKS = [
  { name: "start", tags: ["$initial" as const] },
  {
    name: "tables",
    test: /src[\\/](runtime|api[\\/]|table[\\/]|foundry|competition|ui[\\/](chat-cards|launch[\\/]open-linked))/,
  },
  { name: "host", test: /src[\\/]host[\\/]/ },
  { name: "windows", test: /src[\\/](ui|games)[\\/]/ },
].map((group, place) => ({ ...group, priority: 10 - place }));

const copyModuleFiles: Plugin = {
  name: "copy-module-files",
  writeBundle({ dir }): void {
    for (const path of SHIPPED_AS_WRITTEN) cpSync(path, `${dir}/${path}`, { recursive: true });
  },
};

/** The files that use valibot while a world starts. One that is missing here brings both copies into the start. */
const PARSES_AT_START = [
  /src\/util\//,
  /src\/engine\/(start|recipes|validation)/,
  /src\/games\/[^/]+\/(?!ui\/|cheats)/,
  /src\/(foundry\/activity|foundry\/settings\/games|table\/storage\/format-1-coinage)\.ts$/,
];

/** Valibot is one file, so a world's start would load every part of it that anything uses. Later code gets its own copy. */
const laterValibot: Plugin = {
  name: "later-valibot",
  enforce: "pre",
  resolveId: {
    filter: { id: /^valibot$/ },
    async handler(source, importer = "") {
      const found = await this.resolve(source, importer);
      const isLater = !PARSES_AT_START.some((files) => files.test(normalizePath(importer)));
      return found && isLater ? { ...found, id: `${found.id}?later` } : found;
    },
  },
};

const foundryModule: UserConfig = {
  base: "./",
  publicDir: false,
  plugins: [laterValibot, copyModuleFiles],
  build: {
    outDir: "dist/module",
    target: "es2023",
    cssCodeSplit: false,
    // Unlike an application, a library gets no code for preloading, which this has no use for.
    lib: { entry: { "tavern-gambit": "src/main.ts" }, formats: ["es"], cssFileName: "tavern-gambit" },
    // The maps are not shipped, so the scripts do not name them.
    sourcemap: "hidden",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    rolldownOptions: {
      // No chunk may import the entry: one that a server loads under another address would run twice.
      preserveEntrySignatures: "strict",
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        entryFileNames: "scripts/[name].js",
        chunkFileNames: "scripts/[name]-[hash].js",
        assetFileNames: "styles/tavern-gambit[extname]",
        codeSplitting: { groups: CHUNKS },
        comments: false,
        // The minifier can only inline what it knows to be constant.
        topLevelVar: false,
        // Foundry names its render hooks after a window's class.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
      },
    },
  },
};

const rulesCore: UserConfig = {
  publicDir: false,
  build: {
    outDir: "dist/core",
    target: "es2023",
    minify: false,
    // One build for both entries, so that they share one registry of games.
    lib: { entry: { core: "src/core.ts", audit: "tools/audit/index.ts" }, formats: ["es"] },
    rolldownOptions: { external: /^node:/, output: { chunkFileNames: "engine.js" } },
  },
};

export default defineConfig(({ mode }) => (mode === "core" ? rulesCore : foundryModule));
