import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const RELATIVE_IMPORT = /\b(?:from |import |import\(\s*)"(\.\.?\/[^"]+)\.js"/g;

/** The linter follows static imports only. */
it("no import closes a circle, even one made with import()", () => {
  const files = ["src", "test", "tools"]
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".ts"));
  const unvisited = new Set(files);
  const circles: string[] = [];
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (!unvisited.delete(file)) return;
    for (const [, path] of readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT)) {
      visit(join(dirname(file), `${path}.ts`), [...trail, file]);
    }
  };
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
