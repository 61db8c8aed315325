/** What the busiest client receives for one move at a full table, and for the end of a game. */
import { allGames } from "../../../src/engine/registry.js";
import { isRefereed } from "../../../src/table/model/refereed.js";
import { ENTRIES_PER_PAGE } from "../../../src/table/ledger/ledger.js";
import { at } from "../../../src/util/lists.js";
import { playMove } from "../support/light-client.js";
import { dealTable, order } from "../support/orders.js";
import { kB, percentile, type Benchmark, type Row } from "../support/report.js";
import { longLedger } from "../support/seed.js";
import type { Stage } from "../support/stage.js";
import { describeStep, sizeOf, Traffic, type Step } from "../support/traffic.js";

const SEATS = 6;
const MAX_FOR_MOVE = 6000;
const MAX_FOR_END = 12_000;

interface Game {
  moves: Step[];
  ending: Step;
}

/** Plays each game once, in the registry's order. The GM ends one that outlasts `maxMoves`. */
async function playEveryGame(stage: Stage, maxMoves: number, isBusy: boolean): Promise<Game[]> {
  await stage.open({ patrons: SEATS, settings: isBusy ? longLedger(10_000) : {} });
  const { patrons } = stage;
  const traffic = new Traffic(patrons);
  const gm = await stage.join("Gamemaster", (page) => traffic.watch(page));
  const seats = patrons.map(({ user }) => ({ user }));
  for (let others = isBusy ? 9 : 0; others > 0; others--) await dealTable(gm, { game: "liars-dice", seats });

  const games: Game[] = [];
  for (const { id: game, seats: allowed } of allGames()) {
    const table = await dealTable(gm, { game, seats: seats.slice(0, allowed.max) });
    const now = () => at(patrons, 0).sees(table, ({ match }) => match);
    await gm.locator(`#chat .tg-invitation[data-table="${table}"]`).first().waitFor({ state: "attached" });
    const steps = [await traffic.next(gm)];
    for (let shown = await now(); !shown.match?.outcome; shown = await now()) {
      const inMatch = { table, match: shown.matchId };
      if (steps.length <= maxMoves) await playMove(patrons, table);
      else if (isRefereed(shown)) await order(gm, { type: "nameWinners", ...inMatch, winners: [0] });
      else await order(gm, { type: "end", ...inMatch, ending: "leader" });
      steps.push(await traffic.next(gm));
    }
    games.push({ moves: steps.slice(1, -1), ending: at(steps, steps.length - 1) });
  }
  await stage.close();
  return games;
}

const filesPage = (step: Step): boolean => step.some((frame) => /tavern-gambit\.ledger\d/.test(frame));

function row(figure: string, quiet: Step[], busy: Step[], limit: number): Row {
  const spread = (steps: Step[]): string =>
    steps.length === 0
      ? "none"
      : `${kB(percentile(steps.map(sizeOf), 100))} (median ${kB(percentile(steps.map(sizeOf), 50))})`;
  const [largest = []] = [...quiet, ...busy].toSorted((a, b) => sizeOf(b) - sizeOf(a));
  return {
    figure,
    measured: `${spread(quiet)}; busy ${spread(busy)}. The largest: ${describeStep(largest)}`,
    samples: `${quiet.length}; ${busy.length}`,
    target: `≤ ${kB(limit)}`,
    met: sizeOf(largest) <= limit,
  };
}

export const bytes: Benchmark = async (stage, quick) => {
  const maxMoves = quick ? 15 : 50;
  const [quiet, busy] = [await playEveryGame(stage, maxMoves, false), await playEveryGame(stage, maxMoves, true)];
  const endRow = (figure: string, isCounted: (step: Step) => boolean): Row => {
    const endings = (games: Game[]): Step[] => games.map(({ ending }) => ending).filter(isCounted);
    return row(figure, endings(quiet), endings(busy), MAX_FOR_END);
  };
  return [
    ...allGames().map(({ id }, index) =>
      row(`Most bytes to a client for a move, ${id}`, at(quiet, index).moves, at(busy, index).moves, MAX_FOR_MOVE),
    ),
    endRow("The same for a game's end, with its payout, card and ledger entry", (step) => !filesPage(step)),
    endRow(`The one end in ${ENTRIES_PER_PAGE} that also files a page of the ledger`, filesPage),
    {
      figure: "Seats are six light clients; busy is ten tables open and 10,000 ledger lines",
      measured: "",
      samples: "",
    },
  ];
};
