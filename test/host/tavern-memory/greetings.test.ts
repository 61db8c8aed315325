import { expect, test } from "vitest";
import { greetingFor, GREETINGS, LINES_PER_GREETING } from "../../../src/table/tavern-memory/greeting.js";
import { holderAt } from "../../../src/table/taverns/tavern.js";
import { range } from "../../../src/util/lists.js";
import { englishText } from "../../support/language.js";
import { onDue } from "../../support/world/ledger.js";
import { ask, send } from "../../support/world/play.js";
import { playMeg, sitDown, TAVERN, tavernIn, worldWithTavern } from "../../support/world/taverns.js";
import { DAY, type World } from "../../support/world/world.js";
import { megsLoan, memoryOf } from "./support.js";

const caseOf = (key: string) => key.split(".").at(-2);

/** Who greets Ann in the tavern, and how, if just these regulars are there. */
function greeting(world: World, present = ["Meg", "Tom"], isBarred = false) {
  const tavern = tavernIn(world);
  const regulars = tavern.regulars.filter(({ name }) => present.includes(name));
  const speakers = regulars.map((one) => ({ name: one.name, holder: holderAt(tavern, one) }));
  const found = greetingFor(memoryOf(world), { holder: "Actor.ann", isBarred }, speakers, world.gameTime);
  return found && `${found.speaker.name} ${caseOf(found.key)}`;
}

test("every greeting has its lines, and none has a placeholder, which table talk would not fill", () => {
  const keys = GREETINGS.flatMap((name) =>
    range(LINES_PER_GREETING).map((n) => `TAVERN.Memory.Greeting.${name}.${n + 1}`),
  );
  expect(keys.filter((key) => !/^[^{]+$/.test(englishText(key) ?? ""))).toEqual([]);
});

test("the greeting follows the last visit, and comes from the regular concerned", async () => {
  const { world, gm, ann } = await worldWithTavern();
  expect([greeting(world), greeting(world, [])]).toEqual(["Meg stranger", undefined]);
  for (const stake of [100, 100, 50]) await playMeg(gm, ann, { stake });
  expect([greeting(world), greeting(world, ["Tom"])]).toEqual(["Meg cleanedMeOut", "Tom cleanedOut"]);
  world.gameTime += 10 * DAY;
  await playMeg(gm, ann, {}, 1);
  expect(greeting(world)).toBe("Meg lost");
  await send(gm, megsLoan(world));
  expect([greeting(world), greeting(world, ["Tom"])]).toEqual(["Meg owesMe", "Tom lost"]);
  world.gameTime += 8 * DAY;
  expect([greeting(world), greeting(world, ["Tom"])]).toEqual(["Meg overdueToMe", "Tom overdue"]);
  expect(greeting(world, ["Tom"], true)).toBe("Tom barred");
  await onDue(gm, "writeOff");
  expect(greeting(world)).toBe("Meg lost");
});

test("a regular greets a character at the first deal of a later visit, in place of the usual talk", async () => {
  const { world, gm, ann } = await worldWithTavern();
  Object.assign(world, { npcsTalk: true, random: () => 0 });
  async function talkAtDeal() {
    const before = world.chat.events.length;
    const { id } = await sitDown(ann, { tavern: TAVERN });
    const said = world.chat.events.slice(before).filter(({ talk }) => talk);
    await ask(gm, "end", id, { ending: "refund" });
    return said.map(({ key, args }) => `${args?.seat} ${caseOf(key)}`);
  }
  expect(await talkAtDeal()).toEqual(["1 greet"]);
  await playMeg(gm, ann);
  world.gameTime += DAY;
  expect([await talkAtDeal(), await talkAtDeal()]).toEqual([["1 won"], ["1 greet"]]);
  world.gameTime += DAY;
  world.npcsTalk = false;
  expect(await talkAtDeal()).toEqual([]);
});
