import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { rollAndBank } from "../support/controls/fates-spiral.js";
import { expect, test } from "../support/fixtures.js";
import { cardsOf, gather, openTable, scriptD6, watchTable } from "../support/controls/tables.js";

const folder = mkdtempSync(join(tmpdir(), "tavern-release-"));
const moduleDir = join(folder, "modules", "tavern-gambit");
const unzip = (name: string) => unzipSync(readFileSync(join(folder, name)));

test.use({ worldOptions: { moduleDir } });

test.beforeAll(() => {
  const env = { ...process.env, RELEASE_DIR: folder, MODULE_DIR: resolve(process.env.BUILD_DIR || "dist", "module") };
  execFileSync(process.execPath, ["tools/scripts/package.mjs", "https://example.org/tavern"], { env });
  for (const [path, bytes] of Object.entries(unzip("tavern-gambit.zip"))) {
    if (path.endsWith("/")) continue;
    mkdirSync(dirname(join(folder, "modules", path)), { recursive: true });
    writeFileSync(join(folder, "modules", path), bytes);
  }
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("a game is played from the unpacked zip, and macros hear of it in every browser", async ({ world }) => {
  const manifest = readFileSync(join(folder, "module.json"), "utf8");
  expect(readFileSync(join(moduleDir, "module.json"), "utf8")).toBe(manifest);
  expect(JSON.parse(manifest).download).toBe("https://example.org/tavern/module.zip");
  // The installer's zip has the same files, with no folder around them.
  for (const [path, bytes] of Object.entries(unzip("module.zip")))
    expect(readFileSync(join(moduleDir, path)).equals(bytes), path).toBe(true);
  expect(Object.keys(unzip("module.zip"))).toContain("module.json");
  // A server may load the entry under another address, and a chunk that imported it would then run it twice.
  const scripts = readdirSync(join(moduleDir, "scripts")).map((name) => join(moduleDir, "scripts", name));
  expect(scripts.filter((path) => readFileSync(path, "utf8").includes("./tavern-gambit.js"))).toEqual([]);

  const [gm, alice] = await gather(world, "Alice");
  for (const page of [gm, alice!]) {
    await page.evaluate(() => {
      const heard: string[] = ((window as any).heard = []);
      for (const hook of ["start", "move", "end"]) {
        Hooks.on(
          `tavernGambit.${hook}` as any,
          ({ seats }: any) => void heard.push(`${hook} ${seats.map(({ net }: any) => net)}`),
        );
      }
    });
  }
  const id = await openTable(gm, { game: "fates-spiral", options: { target: 500 }, seats: [alice!, "Meg"] });
  await scriptD6(gm, [1, 1, 1, 2, 3, 4]);
  await rollAndBank(await watchTable(alice!, id));
  await expect(cardsOf(gm, "result")).toContainText("Aria Thornwood wins");

  for (const page of [gm, alice!]) {
    const heard = ["start -10,-10", "move -10,-10", "move 10,-10", "end 10,-10"];
    await expect.poll(() => page.evaluate(() => (window as any).heard)).toEqual(heard);
  }
  const [tables, results] = await alice!.evaluate(() => {
    const { api } = game.modules.get("tavern-gambit");
    return Promise.all([api.tables(), api.results()]);
  });
  expect(tables).toMatchObject([
    {
      table: id,
      phase: "over",
      seats: [
        { score: 1000, won: true },
        { name: "Meg", won: false },
      ],
    },
  ]);
  expect(results).toMatchObject([
    { match: tables[0]!.match, undone: false, seats: [{ net: 10, won: true }, { net: -10 }] },
  ]);
});
