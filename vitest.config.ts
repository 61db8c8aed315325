import { defineConfig, type Plugin } from "vitest/config";

/** These mock a module, or leave a global or a cache changed. All other files share what has been loaded and compiled. */
const ISOLATED = [
  "test/foundry/wallets/{saving,sheet-wallet}.test.ts",
  "test/ui/{link-command,competitions/read-file}.test.ts",
  "test/host/roleplay/npcs.test.ts",
];

/**
 * Vitest calls a getter at each use of an imported name, which keeps V8 from inlining. This reads each name once
 * instead, which is the same as long as no import closes a circle and no exported variable is assigned again.
 */
const importsAsConstants: Plugin = {
  name: "imports-as-constants",
  enforce: "post",
  transform: (code) => ({
    code: code.replace(
      /^import \{([^}]+)\} from ("(?:\.|klona)[^"]+");/gm,
      (_, names: string, path: string, index: number) =>
        `import * as $${index} from ${path}; const {${names.replaceAll(" as ", ": ")}} = $${index};`,
    ),
    // Lines keep their numbers.
    map: null,
  }),
};

/** Later versions of Node have no `--interrupt-budget`. */
const IS_NODE_20 = process.versions.node.startsWith("20.");

export default defineConfig(({ mode }) => ({
  test: {
    // A limit on hangs only: speed is the benchmarks' business.
    testTimeout: 120_000,
    maxWorkers: "100%",
    // By default, V8's optimiser takes a third of the time of a run this short.
    execArgv: ["--max-inlined-bytecode-size-cumulative=200", ...(IS_NODE_20 ? ["--interrupt-budget=600000"] : [])],
    projects: [
      {
        extends: true,
        plugins: [importsAsConstants],
        test: {
          name: "shared",
          env: { SAMPLES: mode },
          include: ["test/**/*.test.ts"],
          exclude: ISOLATED,
          isolate: false,
          setupFiles: ["test/support/games.ts"],
        },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
  },
}));
