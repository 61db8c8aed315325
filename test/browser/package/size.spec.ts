import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/fixtures.js";

const MODULE = resolve(process.env.BUILD_DIR || "dist", "module");

// `faults.spec.ts` shows that a quiet world loads just these scripts.
test("the scripts and styles that a world loads at its start stay within 42 kB gzipped", () => {
  const files = readdirSync(MODULE, { recursive: true, encoding: "utf8" }).filter((file) =>
    /(start-.+\.js|rolldown-.+\.js|tavern-gambit\.(js|css))$/.test(file),
  );
  expect(files).toHaveLength(4);
  const bytes = files.reduce((total, file) => total + gzipSync(readFileSync(resolve(MODULE, file))).length, 0);
  expect(bytes).toBeLessThanOrEqual(42_000);
});
