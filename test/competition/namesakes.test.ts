import { expect, test } from "vitest";
import { addMember, retireMember } from "../../src/competition/league/membership.js";
import { numberNamesakes } from "../../src/competition/namesakes.js";
import { MAX_NAME_LENGTH } from "../../src/util/schemas.js";
import { accepted } from "../support/results.js";
import { leagueOf, npc } from "./support.js";

const LONG = "x".repeat(MAX_NAME_LENGTH);

test.each([
  ["in order", [npc("Imp"), npc("Elf"), npc("Imp"), npc("IMP")], ["Imp", "Elf", "Imp (2)", "IMP (3)"]],
  ["however they are written", [npc("Imp"), npc("Ｉｍ\u200bｐ")], ["Imp", "Ｉｍ\u200bｐ (2)"]],
  ["past a number that is taken", [npc("Imp"), npc("Imp"), npc("Imp (2)")], ["Imp", "Imp (3)", "Imp (2)"]],
  ["within the longest name", [npc(LONG), npc(LONG)], [LONG, `${LONG.slice(4)} (2)`]],
  [
    "players first, then actors",
    [npc("Ann"), npc("Ann", { actor: "Actor.spy" }), npc("Ann", { user: "ann" })],
    ["Ann (3)", "Ann (2)", "Ann"],
  ],
  ["with the retired last", [{ ...npc("Ann", { user: "ann" }), retired: true }, npc("Ann")], ["Ann (2)", "Ann"]],
])("namesakes are numbered %s", (_, competitors, names) => {
  expect(numberNamesakes(competitors).map(({ name }) => name)).toEqual(names);
});

test("a retired player with no character comes back under a new name, and a typed name is not them", () => {
  const joined = accepted(addMember(leagueOf(0), npc("cat", { name: "Cat", user: "cat" })));
  const typed = accepted(addMember(accepted(retireMember(joined, "cat")), npc("typed", { name: "Cat" })));
  const { members } = accepted(addMember(typed, npc("again", { name: "Kit", user: "cat" })));
  expect(members).toMatchObject([{ id: "cat", name: "Kit", retired: false }, { id: "typed" }]);
});
