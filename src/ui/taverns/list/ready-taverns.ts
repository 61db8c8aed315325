/** The taverns that ship with the module. Their words are under `TAVERN.Tavern.Ready`, and their art in `assets/taverns`. */
import * as v from "valibot";
import { uncheckedKey } from "../../../engine/language-key.js";
import { sheetCurrency } from "../../../foundry/coins/sheet-currency.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { startingChips } from "../../../foundry/settings/number-settings.js";
import { numberedTexts } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { MAX_STAKE } from "../../../engine/money.js";
import type { Skill, Temperament } from "../../../npc/profile.js";
import { tavernSetupSchema, type TavernSetup } from "../../../table/taverns/tavern.js";
import { gamesAmong, offeredGames, shortOptions } from "../../shared/offered-games.js";
import { lowestChipStake, lowestCoinStake, type StakeLevel } from "../usual-stakes.js";

/** Every amount is a number of the tavern's lowest stakes. */
interface ReadyTavern {
  level: StakeLevel;
  games: string[];
  highestStake: number;
  cashBox: number;
  lossLimit: number;
  rules: v.InferInput<typeof tavernSetupSchema>["rules"];
  regulars: Record<string, [Skill, Temperament, purse: number]>;
}

const READY_TAVERNS: Record<string, ReadyTavern> = {
  dive: {
    level: "low",
    games: ["liars-dice", "crown-and-anchor", "ship-captain-crew", "cutpurses-hand", "pig", "three-bones"],
    highestStake: 10,
    cashBox: 400,
    lossLimit: 250,
    rules: { roleplay: { reading: true } },
    regulars: {
      gull: ["novice", "reckless", 30],
      tarry: ["regular", "cautious", 50],
      netta: ["regular", "bluffer", 80],
      dunk: ["novice", "steady", 40],
    },
  },
  inn: {
    level: "middle",
    games: ["fates-spiral", "under-over-seven", "liars-dice", "midnight", "threes", "dragons-gambit"],
    highestStake: 5,
    cashBox: 200,
    lossLimit: 100,
    rules: {},
    regulars: {
      hobb: ["regular", "steady", 20],
      arrel: ["master", "cautious", 40],
      oake: ["regular", "reckless", 25],
      pim: ["novice", "bluffer", 15],
    },
  },
  salon: {
    level: "high",
    games: ["poker-dice", "twenty-one", "drakes-gambit", "cho-han", "dragons-gambit", "liars-dice"],
    highestStake: 10,
    cashBox: 400,
    lossLimit: 200,
    rules: { cut: 5, roleplay: { sideBets: true } },
    regulars: {
      ysmere: ["master", "bluffer", 100],
      averil: ["regular", "reckless", 60],
      tazhir: ["master", "steady", 80],
      lisle: ["master", "cautious", 50],
    },
  },
};

const picture = (name: string): string => `modules/${MODULE_ID}/assets/taverns/${name}.svg`;

function setupOf(id: string, ready: ReadyTavern): TavernSetup | undefined {
  const words = `TAVERN.Tavern.Ready.${id}`;
  const own = gamesAmong(ready.games);
  const games = own.length > 0 ? own : offeredGames().slice(0, ready.games.length);
  if (games.length === 0) return undefined;
  const currency = sheetCurrency();
  const lowest = currency ? lowestCoinStake(ready.level, currency) : lowestChipStake(ready.level, startingChips());
  const amount = (stakes: number): number => Math.min(MAX_STAKE, stakes * lowest);
  return v.parse(tavernSetupSchema, {
    name: localize(uncheckedKey(`${words}.Name`)),
    description: localize(uncheckedKey(`${words}.Description`)),
    img: picture(id),
    money: currency ? "coin" : "chips",
    games: games.map(({ game }) => game),
    options: Object.fromEntries(games.map((ref) => [ref.game, shortOptions(ref)])),
    stakes: { min: amount(1), max: amount(ready.highestStake) },
    house: { purse: amount(ready.cashBox) },
    lossLimit: amount(ready.lossLimit),
    rules: ready.rules,
    regulars: Object.entries(ready.regulars).map(([regular, [skill, temperament, purse]]) => ({
      name: localize(uncheckedKey(`${words}.${regular}.Name`)),
      img: picture(`${id}-${regular}`),
      lines: numberedTexts(`${words}.${regular}.Lines`),
      skill,
      temperament,
      purse: amount(purse),
    })),
  });
}

/** By id, in this world's money and language, and with only the games that it offers. */
export function readyTaverns(): Map<string, TavernSetup> {
  return new Map(
    Object.entries(READY_TAVERNS).flatMap(([id, ready]) => {
      const setup = setupOf(id, ready);
      return setup ? [[id, setup]] : [];
    }),
  );
}
