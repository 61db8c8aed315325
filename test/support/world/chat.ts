import type { GameEvent, Message } from "../../../src/engine/message.js";
import type { DowntimeReport } from "../../../src/table/downtime/downtime.js";
import type { Bulletin, ChatPort, OpenThrow } from "../../../src/table/ports.js";
import type { Table } from "../../../src/table/model/table.js";

/** The chat log. Like the real one, it posts each table's card, result and bulletin once. */
export class RecordingChat implements ChatPort {
  readonly invitations: Table[] = [];
  readonly results: Table[] = [];
  readonly events: GameEvent[] = [];
  readonly throws: OpenThrow[] = [];
  readonly announcements: Message[] = [];
  readonly bulletins: Bulletin[] = [];
  readonly speeches: [name: string, words: string][] = [];
  readonly downtimes: DowntimeReport[] = [];
  readonly cleared: string[] = [];
  readonly undone: string[] = [];
  readonly openedTaverns: string[] = [];
  /** Those whom each result named as unpaid. */
  readonly unpaid: string[][] = [];
  /** Repeats included. */
  resultsAskedFor = 0;

  async invite(table: Table): Promise<void> {
    if (!this.invitations.some(({ id }) => id === table.id)) this.invitations.push(table);
  }

  async update(): Promise<void> {}

  async markCleared({ id }: Table): Promise<void> {
    this.cleared.push(id);
  }

  async report(_table: Table, events: GameEvent[], throws: OpenThrow[]): Promise<void> {
    this.events.push(...events);
    this.throws.push(...throws);
  }

  async result(table: Table, unpaid: string[]): Promise<void> {
    this.resultsAskedFor += 1;
    if (this.results.some(({ matchId }) => matchId === table.matchId)) return;
    this.results.push(table);
    this.unpaid.push(unpaid);
  }

  async tavernOpened({ id }: { id: string }): Promise<void> {
    this.openedTaverns.push(id);
  }

  async downtime(report: DowntimeReport): Promise<void> {
    if (!this.downtimes.some(({ id }) => id === report.id)) this.downtimes.push(report);
  }

  async markUndone(matchId: string): Promise<void> {
    this.undone.push(matchId);
  }

  async announce(message: Message): Promise<void> {
    this.announcements.push(message);
  }

  async speak({ name }: { name: string }, words: string): Promise<void> {
    this.speeches.push([name, words]);
  }

  async bulletin(bulletin: Bulletin): Promise<void> {
    if (!this.bulletins.some(({ id }) => id === bulletin.id)) this.bulletins.push(bulletin);
  }
}
