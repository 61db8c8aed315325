import { expect, test } from "vitest";
import type { Entry } from "../../../src/table/ledger/ledger.js";
import { INCIDENTS_KEPT, recordsAfter } from "../../../src/table/tavern-memory/character-record.js";
import { INCIDENT_KINDS } from "../../../src/table/tavern-memory/incidents.js";
import { MAX_HOOKS, plotHooks } from "../../../src/ui/tavern-memory/plot-hooks.js";
import { range } from "../../../src/util/lists.js";
import { englishText, inEnglish } from "../../support/language.js";

const DAY = 86_400;
const EEL = { id: "eel", name: "The Eel" };
const party = (name: string) => ({ name, holder: name, user: name === "Meg" ? null : name });
const line = (name: string, net: number) => ({ ...party(name), receipt: name, net });

function entry(id: string, day: number, more: Partial<Entry>): Entry {
  return {
    id,
    kind: "game",
    money: "coin",
    coinage: null,
    tavern: EEL,
    time: 0,
    gameTime: day * DAY,
    lines: [],
    ...more,
  };
}

const downtime = (id: string, day: number, complication: Entry["complication"]) =>
  entry(id, day, {
    kind: "downtime",
    days: 5,
    complication,
    lines: [{ ...line("Ann", 40), user: null }, line("Meg", -40)],
  });

const recordsOf = (entries: Entry[]) => recordsAfter([], { entries, ledger: entries, secondsPerDay: DAY }).reverse();

function hooksAfter(entries: Entry[], { barred = [], loans = [] }: { barred?: string[]; loans?: any[] } = {}) {
  const hooks = plotHooks({
    tavern: { ...EEL, barred } as any,
    memory: { records: recordsOf(entries), loans, totals: [], pledges: new Set() },
    pledges: [],
    gameTime: 20 * DAY,
    nameOf: (holder) => holder,
    dateOf: (time) => `day ${time / DAY}`,
    pledgeText: ({ text }) => text,
  });
  return hooks.map(({ message }) => inEnglish(message).replaceAll("Seat ", ""));
}

test("every incident has a line for the record and a hook", () => {
  const keys = INCIDENT_KINDS.flatMap((kind) => [`TAVERN.Memory.Incident.${kind}`, `TAVERN.Memory.Hook.${kind}`]);
  expect(keys.filter((key) => !englishText(key))).toEqual([]);
});

test("the most pressing hook comes first, and what two characters did to each other is told once", () => {
  const entries = [entry("a", 1, { lines: [line("Ann", 50), line("Bob", -50)], cleanedOut: ["Bob"] })];
  const loans = [30, 8].map((day) => ({
    holder: "Bob",
    amount: -day,
    loan: { lender: party("Meg"), dueAt: day * DAY },
  }));
  expect(hooksAfter(entries, { barred: ["Cat"], loans })).toEqual([
    "Bob owes Meg 8 cp, which was due on day 8. Someone may be sent to collect it.",
    "Ann cleaned out Bob, who will want that money back.",
    "Cat is barred, and would need a friend or a disguise to get in.",
    "Bob owes Meg 30 cp, and might be asked to work it off.",
    "Bob left 50 cp poorer, and may want to win it back.",
    "Ann left 50 cp richer, and others saw the purse.",
  ]);
});

test("each downtime is a visit, and a rival outlasts it unless it is undone", () => {
  const entries = [
    downtime("a", 1, { kind: "rival", regular: "Meg" }),
    downtime("b", 1, { kind: "caught" }),
    entry("c", 1, { lines: [line("Ann", -5), line("Meg", 5)] }),
  ];
  const lost = "Ann left 5 cp poorer, and may want to win it back.";
  expect(recordsOf(entries)).toMatchObject([
    { holder: "Ann", visits: 3, incidents: [{ kind: "rival" }, { kind: "caught" }] },
  ]);
  expect(hooksAfter(entries)).toEqual(["Ann has a rival in Meg, who is waiting for another game.", lost]);
  expect(hooksAfter([...entries, entry("undo-a", 1, { kind: "undo" })])).toEqual([lost]);
});

test("a long history makes few hooks and a short record, which keeps its rare incidents", () => {
  const cleanOuts = range(30).map((n) =>
    entry(`${n}`, 2, { lines: [line("Ann", 5), line(`P${n}`, -5)], cleanedOut: [`P${n}`] }),
  );
  const entries = [downtime("a", 1, { kind: "caught" }), ...cleanOuts];
  const kinds = recordsOf(entries)
    .find(({ holder }) => holder === "Ann")!
    .incidents.map(({ kind }) => kind);
  expect(kinds).toEqual(["caught", ...range(INCIDENTS_KEPT).map(() => "cleanedOut")]);
  expect(hooksAfter(entries)).toHaveLength(MAX_HOOKS);
});
