/** What a benchmark has a GM's page do to set the scene. */
import type { Locator, Page } from "@playwright/test";
import type { TableSetup } from "../../../src/api/tables.js";
import type { Command, SocketMessageOf } from "../../../src/table/net/protocol.js";
import { newId } from "./seed.js";

export async function dealTable(gm: Page, setup: Omit<TableSetup, "stake">): Promise<string> {
  const answer = await gm.evaluate(
    (setup) => game.modules.get("tavern-gambit").api.openTable({ ...setup, stake: 10, deal: true }),
    setup,
  );
  if (!("table" in answer)) throw new Error(`The table was refused: ${JSON.stringify(answer)}`);
  return answer.table;
}

/** Sends a command as another tab of the GM's would, again and again while the host's code is still loading. */
export async function order(gm: Page, command: Command): Promise<void> {
  const { refused } = await gm.evaluate(
    (note) =>
      new Promise<SocketMessageOf<"reply">>((answered) => {
        const [channel, to] = ["module.tavern-gambit", [game.userId]];
        const send = (): unknown => game.socket.emit(channel, { to, tab: "bench", note }, { recipients: to });
        const retries = setInterval(send, 1000);
        game.socket.on(channel, function hear({ note: reply }: { note: SocketMessageOf<"reply"> }) {
          if (reply.kind !== "reply" || reply.id !== note.id) return;
          clearInterval(retries);
          game.socket.off(channel, hear);
          answered(reply);
        });
        send();
      }),
    { kind: "command", id: newId(), retry: false, command },
  );
  if (refused) throw new Error(`${command.type} was refused: ${JSON.stringify(refused)}`);
}

/** Posts the button with which the module's own cards open a competition or a tavern, and finds it in chat. */
export async function postButton(gm: Page, kind: "competition" | "tavern", id: string): Promise<Locator> {
  const content = `<button class="bench-button" data-tavern-card="${kind}" data-${kind}="${id}">Open</button>`;
  await gm.evaluate(async (content) => void (await ChatMessage.create({ content })), content);
  return gm.locator("#chat .bench-button");
}
