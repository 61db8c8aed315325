import { readFileSync } from "node:fs";
import { format } from "oxfmt";
import { expect, it, onTestFinished, vi } from "vitest";
import type { Game } from "../../src/engine/contracts/game.js";
import { currencyOf, formatAmount } from "../../src/money/currency.js";
import { uiFor } from "../../src/ui/board/game-uis.js";
import { GAMES } from "../support/games.js";
import { englishText, inEnglish } from "../support/language.js";
import { anchorOf } from "./anchors.js";

const { TAVERN: words } = JSON.parse(readFileSync("lang/en.json", "utf8"));
const COINS = currencyOf(
  Object.entries({ gp: 100, sp: 10, cp: 1 }).map(([label, worth]) => ({ label, worth, aliases: [], spoken: true })),
);

const texts = (numberedTexts: object = {}): string[] => Object.values(numberedTexts);
const row = (cells: string[]) => `| ${cells.join(" | ")} |`;

const wordsOf = ({ id, recipe }: Game) => ({ ...words[recipe?.family ?? id], ...words[id] });

function contentsRow(game: Game) {
  const { Name, Pitch } = wordsOf(game);
  return row([`[${Name}](#${anchorOf(Name)})`, `${game.seats.min} to ${game.seats.max}`, Pitch]);
}

function section(game: Game) {
  const { id, seats, options } = game;
  const { Name, Pitch, Steps, Notes, Option } = wordsOf(game);
  const chart = uiFor({ game: id }).chart?.((amount) => formatAmount(amount, COINS, "en"));
  const rows = chart?.rows.map(({ dice, cells }) =>
    row([...(dice ? [dice.map(({ face }) => face).join("-")] : []), ...cells]),
  );
  return [
    `## ${Name}`,
    `${Pitch} For ${seats.min} to ${seats.max} players.`,
    texts(Steps)
      .map((step, index) => `${index + 1}. ${step}`)
      .join("\n"),
    chart ? [row(chart.heads), row(chart.heads.map(() => "-")), ...rows!].join("\n") : "",
    [...Object.keys(options).flatMap((name) => Option[name].Off ?? []), ...texts(Notes)]
      .map((note) => `- ${note}`)
      .join("\n"),
    Object.keys(options).length === 0
      ? ""
      : [
          "| Option | Effect |",
          "| - | - |",
          ...Object.keys(options).map((name) =>
            row([Option[name].Name, [Option[name].Hint, ...texts(Option[name].Notes)].join(" ")]),
          ),
        ].join("\n"),
  ];
}

it("the manual's rules are the ones that the Rules window shows", async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal("game", {
    i18n: {
      lang: "en",
      localize: englishText,
      has: (key: string) => englishText(key) !== undefined,
      format: (key: string, args: any) => inEnglish({ key, args }),
    },
  });
  const page = [
    "<!-- Written from lang/en.json by: npx vitest run test/docs --update -->",
    "# The rules",
    [row(["Game", "Players", "In a line"]), row(["-", "-", "-"]), ...GAMES.map(contentsRow)].join("\n"),
    "The GM sets each game's options under **Game options** in the lobby. **Rules**, at a table, shows the rules with that table's options.",
    [...texts(words.Rules.Notes), "A game against the house has no pot, and its stake is the smallest bet."].join(" "),
    words.Rules.Ruling,
    ...GAMES.flatMap(section),
  ].join("\n\n");
  const { code } = await format("rules.md", page, { printWidth: 120, proseWrap: "always" });
  await expect(code).toMatchFileSnapshot("../../docs/rules.md");
});
