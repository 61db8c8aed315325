import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Fault, Skipped, type Line } from "../../src/self-check/line.js";
import { runLines } from "../../src/self-check/run-lines.js";
import { withoutNames } from "../../src/self-check/without-names.js";
import { englishText } from "../support/language.js";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("game", {
    i18n: {
      localize: englishText,
      format: (key, data) => englishText(key)!.replace(/\{(\w+)\}/g, (_, name) => data[name]),
    },
    world: { id: "curse-of-ann", title: "Ann's (New) World" },
    users: [{ name: "Ann" }, { name: "Åsa" }],
    actors: [{ name: "Ann Marie" }, { name: "" }],
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const passes = async () => {};
const throws = (error: () => unknown) => async () => Promise.reject(error());

async function run(lines: Line[]) {
  const results = runLines(lines, Date.now() + 5000);
  await vi.advanceTimersByTimeAsync(5000);
  return results;
}

it("fails a line that throws or hangs, at the deadline, and no other", async () => {
  const results = await run([
    { id: "socket", run: () => new Promise(() => {}) },
    { id: "roll", run: throws(() => new Fault("Faces")) },
    { id: "card", run: throws(() => "Ann may not") },
    { id: "setting", run: () => new Promise((resolve) => setTimeout(resolve, 4999)) },
  ]);
  expect(results.map(({ status, cause }) => [status, cause])).toEqual([
    ["fail", "It did not finish in time."],
    ["fail", "A roll did not give one possible face for each die."],
    ["fail", "… may not"],
    ["pass", undefined],
  ]);
  expect(results[0]!.text).toContain("Ask everyone to reload");
  expect(vi.getTimerCount()).toBe(0);
});

it("skips what needs a failed line, and passes a skipped line's reason on", async () => {
  const never = vi.fn(passes);
  const results = await run([
    { id: "actors", run: () => new Promise(() => {}) },
    { id: "pay", needs: "actors", run: never },
    { id: "refund", needs: "pay", run: never },
    { id: "socket", run: throws(() => new Skipped("NoPlayer")) },
    { id: "privacy", needs: "socket", run: never },
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fail", "skipped", "skipped", "skipped", "skipped"]);
  expect(results[2]!.text).toBe("This can be tried once “Temporary actors” passes.");
  expect(results[4]!.text).toContain("Nobody else is online");
  expect(never).not.toHaveBeenCalled();
});

it.each([
  ["User Åsa lacks permission to update Ann Marie", "User … lacks permission to update …"],
  ["Annotations of Ann's (New) World in curse-of-ann", "Annotations of … in …"],
  ["Failed to fetch https://ann.example:30000/modules/host-1.js", "Failed to fetch …/host-1.js"],
  ["No answer from http://10.0.0.7:30000", "No answer from …/"],
  ["ENOENT: open '/home/bob/Foundry Data/table.hbs'", "ENOENT: open '…/table.hbs'"],
  ["ENOENT: open 'C:\\Users\\Bob Smith\\table.hbs'", "ENOENT: open '…/table.hbs'"],
  ["1d20 + 3/2 is not a number", "1d20 + 3/2 is not a number"],
])("takes the names out of %s", (message, expected) => {
  expect(withoutNames(message)).toBe(expected);
});
