import { afterEach, beforeEach, vi } from "vitest";
import { englishText } from "../../support/language.js";

/** Gives each test the little of Foundry that the game maker uses. `setting` is the world setting `games`. */
export function inFoundry() {
  const world = { setting: {} as any, maySave: true, cancelsWrites: false };
  const localize = (key: string) => englishText(key) ?? key;
  beforeEach(() => {
    Object.assign(world, { setting: {}, maySave: true, cancelsWrites: false });
    vi.stubGlobal("document", { hidden: false });
    vi.stubGlobal("foundry", { utils: { readTextFromFile: (file: File) => file.text(), randomID: () => "id" } });
    vi.stubGlobal("game", {
      user: { can: () => world.maySave },
      i18n: {
        lang: "en",
        localize,
        has: (key: string) => englishText(key) !== undefined,
        format: (key: string, args: any) => localize(key).replace(/\{(\w+)\}/g, (_, name) => args[name]),
      },
      settings: {
        get: () => world.setting,
        async set(_module: string, _key: string, value: object) {
          await Promise.resolve();
          if (!world.cancelsWrites) world.setting = JSON.parse(JSON.stringify(value));
        },
      },
    });
  });
  afterEach(() => void vi.unstubAllGlobals());
  return world;
}
