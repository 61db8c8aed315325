/** A bid at Liar's Dice, against the least that any module can do for a move that the GM must store. */
import type { Page } from "@playwright/test";
import { at, range } from "../../../src/util/lists.js";
import { dealTable } from "../support/orders.js";
import { ms, percentile, type Benchmark } from "../support/report.js";
import { timeClick } from "../support/stopwatch.js";

/** Ten dice allow at least this many raises. */
const BIDS_A_TABLE = 10;
const MAX_RATIO = 1.15;

function installRelay(): void {
  const channel = "module.tavern-gambit";
  const button = Object.assign(document.createElement("button"), { id: "relay", textContent: "0" });
  button.style.cssText = "position: fixed; left: 0; bottom: 0; width: 60px; z-index: 9999";
  document.body.append(button);
  const onChange = (count: number): unknown => (button.textContent = String(count));
  game.settings.register("tavern-gambit", "relay", { scope: "world", type: Number, default: 0, onChange });
  const recipients = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  button.onclick = () => game.socket.emit(channel, { relay: Number(button.textContent) + 1 }, { recipients });
  game.socket.on(
    channel,
    ({ relay }: { relay?: number }) => relay && game.settings.set("tavern-gambit", "relay", relay),
  );
}

async function seatAtNewTable(gm: Page, players: Page[]): Promise<void> {
  const seats = await Promise.all(players.map(async (page) => ({ user: await page.evaluate(() => game.userId) })));
  const id = await dealTable(gm, { game: "liars-dice", options: { dice: 5 }, seats });
  for (const page of [gm, ...players]) {
    await page.locator(`#chat [data-tavern-card][data-table="${id}"]`).last().click();
    await page.locator(".tg-play-area").waitFor();
  }
  for (const page of players) await page.getByRole("button", { name: "Shake your cup" }).click();
}

export const latency: Benchmark = async (stage, quick) => {
  await stage.open({ delay: 50 });
  const gm = await stage.join("Gamemaster");
  const players = await Promise.all([stage.join("Alice"), stage.join("Bram")]);
  const screens = [gm, ...players];
  for (const page of screens) await page.evaluate(installRelay);

  const [bids, relays]: [number[], number[]] = [[], []];
  let acknowledged = 0;
  for (let tables = quick ? 1 : 3; tables > 0; tables--) {
    await seatAtNewTable(gm, players);
    for (const turn of range(BIDS_A_TABLE)) {
      const player = at(players, turn % 2);
      relays.push((await timeClick(player.locator("#relay"), screens, "#relay")).time);
      const bid = await timeClick(player.getByRole("button", { name: /^Bid / }), screens, ".tg-standing-bid");
      bids.push(bid.time);
      acknowledged += Number(bid.acknowledged);
    }
    for (const page of screens) await page.locator('.tavern-gambit .window-header [data-action="close"]').click();
  }

  const [bid, relay] = [percentile(bids, 50), percentile(relays, 50)];
  return [
    {
      figure: "Click to the result on three screens, 50 ms each way, median",
      measured: `${(bid / relay).toFixed(2)} ×: ${ms(bid)} against ${ms(relay)}`,
      samples: `${bids.length} of each`,
      target: `≤ ${MAX_RATIO} × a bare relay`,
      met: bid <= MAX_RATIO * relay,
    },
    {
      figure: "Feedback on one's own click",
      measured: `${acknowledged} in the next frame`,
      samples: `${bids.length} clicks`,
      target: "all",
      met: acknowledged === bids.length,
    },
  ];
};
