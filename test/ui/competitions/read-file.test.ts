import { expect, it, vi } from "vitest";
import type { League } from "../../../src/competition/league/league.js";
import { foundLeague } from "../../../src/competition/league/membership.js";
import { MAX_FILE_BYTES, toFile } from "../../../src/competition/file-format.js";
import { readCompetitionFile } from "../../../src/ui/competitions/read-file.js";
import "../../support/games.js";

const terms = { id: "l", name: "Café Größe", money: "chips", buyIn: 10, upkeep: 5, ranking: "wins" } as const;
const league = foundLeague(terms, []) as League;
const text = toFile(league);
const readTextFromFile = vi.fn((file: File) => file.text());
vi.stubGlobal("foundry", { utils: { readTextFromFile } });
const read = (bytes: Buffer) => readCompetitionFile(new File([Uint8Array.from(bytes)], "league.json"));
const refusal = (key: string) => ({ refused: expect.objectContaining({ key }) });

it.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-8 with CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
])("reads a file saved as %s", async (_encoding, bytes) => {
  expect(await read(bytes)).toEqual(league);
});

it.each([
  ["an empty file", Buffer.alloc(0)],
  ["a file cut within a character", Buffer.from(text).subarray(0, text.indexOf("é") + 1)],
  ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0])],
])("refuses %s", async (_what, bytes) => {
  expect(await read(bytes)).toEqual(refusal("TAVERN.Competition.Refused.NotJson"));
});

it("reads a file of the largest size, and refuses a larger one unread", async () => {
  const padded = Buffer.concat([Buffer.from(text), Buffer.alloc(MAX_FILE_BYTES, " ")], MAX_FILE_BYTES);
  expect(await read(padded)).toEqual(league);
  readTextFromFile.mockClear();
  const answer = await read(Buffer.alloc(MAX_FILE_BYTES + 1));
  expect(answer).toEqual(refusal("TAVERN.Hall.Import.TooLarge"));
  expect(readTextFromFile).not.toHaveBeenCalled();
});

it("refuses a file that has gone since it was picked", async () => {
  readTextFromFile.mockRejectedValueOnce(new Error("NotFoundError"));
  expect(await read(Buffer.from(text))).toEqual(refusal("TAVERN.Hall.Import.Unreadable"));
});
