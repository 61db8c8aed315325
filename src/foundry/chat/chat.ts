import type { Table } from "../../table/model/table.js";
import type { ChatPort, OpenThrow } from "../../table/ports.js";
import { MODULE_ID } from "../module.js";
import { withWriteTimeout } from "../ports/clock.js";
import { speakingActor } from "../ports/people.js";
import { gameName, playedGameName } from "../text/game-text.js";
import { localize } from "../text/localize.js";
import { dieFace, gamePhrase, phrase, splitAgainstEnrichers } from "../text/messages.js";
import { stakesPhrase, tableNamePhrase } from "../text/tavern-text.js";
import { createMessage, findCard, inOrder, postOnce } from "./chat-messages.js";
import { describeDowntime } from "./downtime-card.js";
import { renderCard } from "./render-card.js";
import { sideStakeResults } from "./side-stake-results.js";
import { resultOf, scoresOf } from "./standings.js";
import { playersAt, writeTableCard } from "./table-card.js";

async function postThrow(table: Table, { seat: index, sides, faces, record }: OpenThrow): Promise<void> {
  const seat = index === null ? undefined : table.seats[index];
  const dice = faces.map((face, die) => dieFace(sides[die] ?? face, face, table));
  await createMessage({
    ...(await renderCard(
      "roll",
      { title: gamePhrase(gameName(table), table), dice, table: table.id },
      { byDealer: !seat },
    )),
    rolls: [record],
    author: seat?.user ?? game.user.id,
    speaker: {
      alias: seat?.name ?? localize("TAVERN.Dealer"),
      actor: speakingActor(seat?.actor),
    },
  });
}

export const chat: ChatPort = {
  invite: (table) => inOrder(() => writeTableCard(table, { post: true })),
  update: (table) => inOrder(() => writeTableCard(table, {})),
  markCleared: (table) => inOrder(() => writeTableCard(table, { isCleared: true })),

  report: (table, events, throws) =>
    inOrder(async () => {
      const detail = game.settings.get(MODULE_ID, "chatDetail");
      if (detail === "rolls") for (const thrown of throws) await postThrow(table, thrown);
      const added = detail === "results" ? [] : events.filter(({ highlight }) => highlight);
      if (added.length > 0) await writeTableCard(table, { added });
    }),

  result: (table, names) =>
    inOrder(() => {
      const unpaid = names.map((seat) => phrase({ key: "TAVERN.Result.Unpaid", args: { seat } }));
      return postOnce(`result-${table.matchId}`, () =>
        renderCard(
          "result",
          {
            table: table.id,
            match: table.matchId,
            title: tableNamePhrase(table),
            competition: table.fixture?.competition,
            players: playersAt(table),
            ...resultOf(table),
            ...sideStakeResults(table),
            unpaid,
          },
          { ...table, scoresOf: scoresOf(table) },
        ),
      );
    }),

  downtime: (report) =>
    inOrder(() => postOnce(`result-${report.id}`, () => renderCard("downtime", describeDowntime(report), report))),

  bulletin: ({ id, competition, name, money, coinage, news }) =>
    inOrder(() =>
      postOnce(`bulletin-${id}`, () => {
        const lines = news.map((message) => phrase(message, { seats: [], money, coinage }));
        return renderCard("bulletin", { competition, name: splitAgainstEnrichers(name), lines }, { money, coinage });
      }),
    ),

  tavernOpened: (tavern) =>
    inOrder(async () => {
      const { id, name, img, description } = tavern;
      const context = { tavern: id, name, img, description, stakes: stakesPhrase(tavern) };
      await createMessage(await renderCard("tavern", context, tavern));
    }),

  speak: ({ name, actor }, words) =>
    inOrder(async () => {
      const speaker = { alias: name, actor: speakingActor(actor) };
      await createMessage({ ...(await renderCard("speech", { words })), speaker });
    }),

  markUndone: (matchId) =>
    inOrder(async () => {
      const card = findCard(`result-${matchId}`);
      if (card) await withWriteTimeout<unknown>(card.setFlag(MODULE_ID, "undone", true));
    }),

  announce: (message, about) =>
    inOrder(async () => {
      const name = playedGameName(about);
      const title = name ? gamePhrase(name, { game: about.game ?? "" }) : phrase({ key: "TAVERN.Ledger.Title" });
      const line = phrase(message, { ...about, seats: [] });
      await createMessage(await renderCard("announcement", { title, line }, about));
    }),
};
