import { expect, test } from "vitest";
import { gamesAt, obstacleAt } from "../../../src/ui/taverns/place/obstacle.js";
import { EEL, enter } from "./world.js";

const tavernWith = (...games: string[]): any => ({ ...EEL, open: true, money: "chips", games });

test("a game that the GM judges is offered only to a GM", () => {
  enter();
  const offered = () => gamesAt(tavernWith("any-game", "pig")).map(({ game }) => game);
  expect(offered()).toEqual(["any-game", "pig"]);
  (globalThis as any).game.user.isGM = false;
  expect(offered()).toEqual(["pig"]);
  expect(obstacleAt(tavernWith("any-game"))).toEqual({ key: "TAVERN.Tavern.Refused.Refereed" });
});
