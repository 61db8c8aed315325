import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import ownManifest from "../../../module.json";
import { missingFiles, PICTURES, releasedManifest, releaseLinks } from "../../../tools/scripts/lib/release.mjs";

describe("a release's links", () => {
  it.each([
    "https://github.com/a/b",
    "https://github.com/a/b/",
    "https://github.com/a/b.git",
    "https://github.com/a/b/releases",
  ])("point at the latest manifest and this version's zip for %s", (address) => {
    expect(releaseLinks(address, "1.2.3")).toEqual({
      url: "https://github.com/a/b",
      readme: "https://github.com/a/b/blob/v1.2.3/README.md",
      bugs: "https://github.com/a/b/issues",
      changelog: "https://github.com/a/b/releases",
      manifest: "https://github.com/a/b/releases/latest/download/module.json",
      download: "https://github.com/a/b/releases/download/v1.2.3/module.zip",
    });
  });

  it("lie side by side in any other folder", () => {
    expect(releaseLinks("https://example.org/tavern/", "1.2.3")).toEqual({
      manifest: "https://example.org/tavern/module.json",
      download: "https://example.org/tavern/module.zip",
    });
  });

  it.each(["a/b", "ftp://example.org", "https://me:secret@example.org", "https://example.org/?x"])(
    "cannot be made from %s",
    (address) => {
      expect(() => releaseLinks(address, "1.2.3")).toThrow("is not the web address");
    },
  );
});

describe("a released manifest", () => {
  it("names no web address unless it is given one", () => {
    expect(JSON.stringify(releasedManifest(ownManifest, undefined))).not.toContain("http");
  });

  it("shows pictures that this version's tag holds, when it is on GitHub", () => {
    const { media } = releasedManifest({ ...ownManifest, version: "1.2.3" }, "https://github.com/a/b");
    expect(media.slice(0, 2)).toMatchObject([
      { type: "setup", url: "modules/tavern-gambit/assets/cover.jpg" },
      { type: "cover", url: "https://github.com/a/b/raw/v1.2.3/docs/images/table.jpg" },
    ]);
    expect(PICTURES.filter(({ path }) => !existsSync(path))).toEqual([]);
  });

  it("shows only its own picture from a plain folder", () => {
    expect(releasedManifest(ownManifest, "https://example.org/tavern").media).toEqual(ownManifest.media);
  });
});

describe("the check of a zip", () => {
  const manifest = {
    license: "LICENSE",
    media: [{ url: "modules/a/assets/cover.jpg" }, { url: "https://example.org/modules/a/b.jpg" }],
    esmodules: ["scripts/a.js"],
    styles: [{ src: "a.css" }],
    languages: [{ path: "en.json" }],
  };
  const whole = {
    "module.json": JSON.stringify(manifest),
    "en.json": JSON.stringify({ TAVERN: { dice: { Cheat: { Noticed: "Seen" } }, Regular: { nan: {} } } }),
    "scripts/a.js": "import(`./b-1x.js`)",
    "templates/lobby.hbs": "{{> tg-die}}",
    ...Object.fromEntries(
      [
        "LICENSE",
        "a.css",
        "assets/cover.jpg",
        "scripts/b-1x.js",
        "templates/partials/die.hbs",
        "templates/games/dice.hbs",
        "templates/chat/result.hbs",
        "assets/regulars/nan.svg",
      ].map((path) => [path, ""]),
    ),
  };
  const sources = 'templatePath("lobby"); postCard("result", table)';

  it("passes a whole one", () => {
    expect(missingFiles(whole, sources)).toEqual([]);
  });

  it.each(Object.keys(whole).slice(1))("misses %s", (lost) => {
    const files = Object.fromEntries(Object.entries(whole).filter(([path]) => path !== lost));
    expect(missingFiles(files, sources)).toEqual([lost]);
  });
});
