import { expect, test } from "vitest";
import { clashesAmong, type Nameable } from "../../../src/ui/competitions/name-clashes.js";

const typed = (name: string): Nameable => ({ names: [name], user: null, actor: null });
const actor = (id: string, ...names: string[]): Nameable => ({ names, user: null, actor: `Actor.${id}` });
const aria = actor("aria", "The Stranger", "Aria Thornwood");

test.each(["the stranger", " Aria  Thornwood"])("%j is offered the actor, and is barred beside her", (name) => {
  const one = typed(name);
  const others = [actor("ogre", "Ogre"), typed(name), aria];
  expect(clashesAmong([one], [], others)).toEqual([{ kind: "offer", newcomer: one, offers: [aria] }]);
  const taken = [{ kind: "taken", newcomer: one, offers: [] }];
  expect([clashesAmong([one], [aria], []), clashesAmong([one, aria], [], [])]).toEqual([taken, taken]);
});

test("the later of two who are shown under one name is warned of", () => {
  const [imp, twin] = [typed("Imp"), actor("twin", "The Stranger")];
  expect(clashesAmong([typed("imp"), imp, twin], [aria], [])).toEqual([
    { kind: "twin", newcomer: imp, offers: [] },
    { kind: "twin", newcomer: twin, offers: [] },
  ]);
});

test("two tokens of one sheet with names of their own do not clash", () => {
  expect(clashesAmong([actor("a", "Tom", "Guard"), actor("b", "Ned", "Guard"), typed("Meg")], [], [aria])).toEqual([]);
});
