import type { Data } from "../../../shared/objects.js";
import type { JournalEntryData } from "../../../shared/world.js";
import { Collection } from "./collection.js";
import { createDocument, WorldDocument } from "./document.js";

export const journal = new Collection<JournalEntry>();

/** It can be made and stored, with text pages. It has no sheet, and its pages are read through `toObject`. */
export class JournalEntry extends WorldDocument<JournalEntryData> {
  constructor(record: JournalEntryData) {
    super("JournalEntry", record);
  }

  static async create(data: Data): Promise<JournalEntry | undefined> {
    return journal.get(await createDocument("JournalEntry", data));
  }

  get name(): string {
    return this._source.name;
  }
}
