import { defineConfig } from "vitest/config";

/** These mock no module and set no global, so their files can share what has been loaded and compiled. */
const PURE = "test/{coin,competition,npc,playthroughs,roleplay,rules}/**/*.test.ts";

export default defineConfig({
  test: {
    // A limit on hangs only: speed is the benchmarks' business.
    testTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "pure", include: [PURE], isolate: false } },
      { extends: true, test: { name: "isolated", include: ["test/**/*.test.ts"], exclude: [PURE] } },
    ],
  },
});
