import * as v from "valibot";
import { beforeEach, expect, it, vi } from "vitest";
import { openTable } from "../../src/api/tables.js";
import { isRefusal } from "../../src/engine/message.js";
import { commandSchema } from "../../src/table/net/protocol.js";
import { linkCommand } from "../../src/ui/launch/link-command.js";
import { enterWorld, Sheet } from "../foundry/wallets/sheets.js";
import { englishText, inEnglish } from "../support/language.js";
import "../support/games.js";

vi.mock("../../src/foundry/session.js", () => ({ newId: () => "id" }));

const actor = (name: string, uuid: string) => Object.assign(new Sheet({}, uuid), { name });
const token = (name: string, id: string, linked?: Sheet) => ({
  name,
  uuid: `Scene.inn.Token.${id}`,
  actor: linked ?? actor("Guard", `Scene.inn.Token.${id}.Actor.guard`),
});

function enter(system: string) {
  enterWorld(system);
  const sable = actor("Lady Sable", "Actor.sable");
  const actors = [sable, actor("Guard", "Actor.guard"), actor("Twin", "Actor.a"), actor("Twin", "Actor.b")];
  const tokens = [token("Guard", "g"), token("O’Neil", "o"), token("Thug", "t1"), token("Thug", "t2")];
  const viewed = { tokens: { contents: [...tokens, token("Veil", "v1", sable), token("Veil", "v2", sable)] } };
  const { game } = globalThis as any;
  Object.assign(game, { actors, scenes: { viewed, contents: [viewed] } });
  game.i18n.localize = (key: string) => englishText(key) ?? key;
}

function read(text: string) {
  const command = linkCommand(text);
  return isRefusal(command) ? inEnglish(command.refused) : v.parse(commandSchema, command);
}

beforeEach(() => enter("dnd5e"));

it.each([
  ["liars-dice", { game: "liars-dice", stake: 0, money: "coin", deal: false }],
  ["Liar’s-Dice STAKE=5GP, NpcPurse = 20; WILDONES", { stake: 500, npcPurse: 2000, options: { wildOnes: true } }],
  ["liars-dice stake=2 gp 5 sp spot-on=No dice=3", { stake: 250, options: { spotOn: false, dice: 3 } }],
  ["liars-dice \u200bcut=10% clock=30s", { cut: 10, clock: 30 }],
  ["liars-dice cut=10 % clock=2m", { cut: 10, clock: 120 }],
  ["liars-dice cut=none clock=1:30", { cut: 0, clock: 90 }],
  ["liars-dice clock='1 min 5 sec'", { clock: 65 }],
  ["liars-dice clock=1.1m", { clock: 66 }],
  ["liars-dice clock=1,800", { clock: 1800 }],
  ["cho-han stake=5sp highest-bet=2 gp 5 sp", { stake: 50, options: { highestBet: 250 } }],
  ["cho-han stake=1 highestBet=20", { stake: 100, options: { highestBet: 2000 } }],
  ["liars-dice stake=5 chips", { money: "chips", stake: 5 }],
  ["liars-dice chips=false stake=5", { money: "coin", stake: 500 }],
  ["liars-dice Chips=NO", { money: "coin" }],
  ["fates-spiral target=10,000", { options: { target: 10_000 } }],
  ["fates-spiral target=7.500", { options: { target: 7500 } }],
  ["fates-spiral target=10 000", { options: { target: 10_000 } }],
  ["drakes-gambit value=Gold", { options: { value: "gold" } }],
])("opens %s", (text, command) => expect(read(text)).toMatchObject(command));

it.each([
  ["cut=60%", "“cut”. Type a whole percentage from 0 to 50."],
  ["cut=2.5", "“cut”. Type a whole percentage"],
  ["cut=-1", "“cut”. Type a whole percentage"],
  ["cut=%", "“cut”. Type a whole percentage"],
  ["cut", "“cut”. Give it a value"],
  ["cut=5 CUT=10", "“cut”. It is given twice"],
  ["clock=2h", "“clock”. Type a time such as 30s or 2m, in whole seconds from 0 to 3,600."],
  ["clock=soon", "“clock”. Type a time"],
  ["chips=maybe", "“chips”. The option “chips” must be on or off."],
  ["limit=1,000", "“limit”. “1,000” can be read in two ways."],
  ["dice=9", "“dice”. The option “dice” must be a whole number from 1 to 6."],
  ["dice=3 wildOnse", "no option “wildOnse”"],
  ["constructor=1", "no option “constructor”"],
  ["npc=Lady Sable", "Put quotation marks around a value that has spaces."],
  ["npc", "“npc”. Give the NPC a name"],
  ["npc=twin", "“npc”. 2 actors or tokens are called “twin”."],
  ["npc=Thug", "“npc”. 2 actors or tokens are called “Thug”."],
  ["npc=Compendium.dnd5e.monsters.Actor.abc", "Import it from its compendium first."],
  ["npc=Actor.gone", "no actor or token at Actor.gone"],
  ["npc=JournalEntry.0123456789abcdef", "no actor or token at JournalEntry"],
])("refuses %s", (terms, reason) => expect(read(`liars-dice ${terms}`)).toContain(reason));

it.each([
  ['"lady  sable"', { actor: "Actor.sable" }],
  ["Guard", { actor: "Actor.guard" }],
  ["o'neil", { actor: "Scene.inn.Token.o.Actor.guard" }],
  ["veil", { actor: "Actor.sable" }],
  ["Actor.b", { actor: "Actor.b" }],
  ["Scene.inn.Token.t2", { actor: "Scene.inn.Token.t2.Actor.guard" }],
  ['"NAN THISTLE"', { name: "Nan Thistle", gambler: { temperament: "cautious" } }],
  ["Mr.Pike", { kind: "stranger", name: "Mr.Pike" }],
])("seats npc=%s", (who, seat) => expect(read(`liars-dice npc=${who}`)).toMatchObject({ seats: [seat] }));

it("plays for chips in a world without coin, unless the link asks for coin", () => {
  enter("homebrew");
  expect(read("liars-dice stake=5")).toMatchObject({ money: "chips", stake: 5 });
  expect(read("liars-dice chips=no")).toContain("“chips”. No coin fields are set up");
});

it.each([
  [{ cut: 60 }, "The table's “cut” must be a whole number from 0 to 50."],
  [{ clock: "30s" }, "The table's “clock” must be a whole number from 0 to 3600."],
  [{ stake: Infinity }, "The table's “stake” must be a whole number"],
  [{ stake: undefined }, "The table's “stake” is missing"],
  [{ seats: [{ actor: "Compendium.a.b.Actor.c" }] }, "Import it from its compendium first."],
])("tells a macro what is wrong with %o", async (setup, reason) => {
  const answer: any = await openTable({ game: "liars-dice", stake: 5, ...setup } as any);
  expect(inEnglish(answer.refused)).toContain(reason);
});
