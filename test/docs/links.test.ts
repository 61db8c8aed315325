import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { anchorsIn } from "./anchors.js";

const FILES = readdirSync("docs", { recursive: true, encoding: "utf8" }).map((file) => join("docs", file));
const PAGES = ["README.md", ...FILES.filter((file) => file.endsWith(".md"))];

const LINKS = PAGES.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/(?:\]\(|src=")(?!https?:)([^\s)"#]*)(?:#([^\s)]+))?/g)].map(
    ([, path, anchor]) => ({ page, target: path ? join(dirname(page), path) : page, anchor }),
  ),
);

it("every link in the manual leads to a file, and to a heading that it has", () => {
  const broken = LINKS.filter(
    ({ target, anchor }) =>
      !existsSync(target) || (anchor && !anchorsIn(readFileSync(target, "utf8")).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it("every page and picture is linked from another page", () => {
  const isLinked = (file: string) => LINKS.some(({ page, target }) => target === file && page !== file);
  expect(FILES.filter((file) => /\.(md|jpg)$/.test(file) && !isLinked(file))).toEqual([]);
});
