import { expect, it, onTestFinished, vi } from "vitest";
import { likelihoodText } from "../../src/foundry/text/likelihood.js";
import { tokenIdentity } from "../../src/foundry/token-identity.js";
import { englishText, inEnglish } from "../support/language.js";

function inFoundry(tokens: object[] = []) {
  const format = (key: string, args: any) => inEnglish({ key, args });
  vi.stubGlobal("game", { i18n: { lang: "en", localize: englishText, format }, scenes: { active: { tokens } } });
  onTestFinished(() => void vi.unstubAllGlobals());
}

it.each([
  [0, "none"],
  [1, "almost none"],
  [8, "about 1 in 10"],
  [31, "about 1 in 3"],
  [54, "about even"],
  [58, "about 3 in 5"],
  [99, "almost certain"],
  [100, "certain"],
])("puts %i%% as %s", (percent, words) => {
  inFoundry();
  expect(likelihoodText(percent)).toBe(words);
});

const look = (name: string, src: string | null) => ({ name, texture: { src } });
const queen = (more: object = {}): any => ({
  id: "queen",
  name: "Vampire Queen",
  img: "fangs.png",
  prototypeToken: look("Veiled Lady", "veil.png"),
  ...more,
});

it("shows an actor as its own token, its linked token on the active scene, or the token that it would get", () => {
  inFoundry([{ ...look("Other", "other.png"), actorId: "queen", actorLink: false }]);
  expect(tokenIdentity(queen())).toEqual({ name: "Veiled Lady", img: "veil.png" });
  inFoundry([{ ...look("Widow", "widow.png"), actorId: "queen", actorLink: true }]);
  expect(tokenIdentity(queen())).toEqual({ name: "Widow", img: "widow.png" });
  expect(tokenIdentity(queen({ token: look("Maid", "maid.png") }))).toEqual({ name: "Maid", img: "maid.png" });
});

it.each(["veils/*.png", "veil.webm", null])("shows no picture, and not the sheet's, for the token image %s", (src) => {
  inFoundry();
  expect(tokenIdentity(queen({ prototypeToken: look("Veiled Lady", src) })).img).toBeNull();
});
