import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { readTypedTerms } from "../../../src/ui/tavern-memory/typed-terms.js";

beforeAll(() => void vi.stubGlobal("game", { i18n: { lang: "en" } }));
afterAll(() => void vi.unstubAllGlobals());

test.each([
  ["10", "7", 10, 7],
  [" 10 % ", "7 days", 10, 7],
  ["１０％", "1 Day", 10, 1],
  ["%25", "1,000", 25, 1000],
  ["5 per cent", "0", 5, 0],
  ["", "", 0, null],
  ["none", "None", 0, null],
])("interest %j and days %j are read as %j and %j", (interest, days, ...expected) => {
  expect(readTypedTerms({ interest, days })).toEqual({ interest: expected[0], days: expected[1] });
});

test.each([
  ["2.5", "7", "Interest"],
  ["-5", "7", "Interest"],
  ["1001", "7", "Interest"],
  ["10", "2 weeks", "Days"],
  ["10", "3651", "Days"],
])("interest %j and days %j are refused for the %s", (interest, days, field) => {
  expect(readTypedTerms({ interest, days })).toMatchObject({ refused: { key: `TAVERN.Memory.Refused.${field}` } });
});
