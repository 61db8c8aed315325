import type { Page } from "@playwright/test";

/** Its dice settle at once, roll until `settleDice` is called, or are switched off for this user. */
type Mode = "instant" | "rolling" | "off";

/** Stands in for Dice So Nice, which shows the rolls that it is handed and those of every chat message. */
export async function installDiceSoNice(page: Page) {
  await page.evaluate(() => {
    game.settings.register("dice-so-nice", "hideNpcRolls", { scope: "world", type: Boolean, default: false });
    const dice3d = {
      mode: "instant",
      shown: [] as string[],
      rolling: [] as ((isShown: boolean) => void)[],
      async showForRoll(roll: Roll, user: User, synchronize?: boolean, ...[, , , speaker]: any[]) {
        const actor = speaker && game.actors.get(speaker.actor);
        const isHidden = actor && !actor.hasPlayerOwner && game.settings.get("dice-so-nice", "hideNpcRolls");
        if (isHidden || dice3d.mode === "off") return false;
        const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result)).join("");
        const notes =
          (actor && !actor.hasPlayerOwner ? ` for ${actor.name}` : "") + (synchronize ? " to everyone" : "");
        dice3d.shown.push(`${user.name} ${faces}${notes}`);
        return dice3d.mode === "instant" || new Promise((settle) => dice3d.rolling.push(settle));
      },
    };
    Hooks.on("createChatMessage", async ({ id, rolls, author, speaker }) => {
      for (const roll of rolls) await dice3d.showForRoll(roll, author!, false, null, false, id, speaker);
      if (rolls.length > 0) Hooks.callAll("diceSoNiceRollComplete", id);
    });
    Object.assign(game, { dice3d });
  });
}

export const setDiceMode = (page: Page, mode: Mode) =>
  page.evaluate((mode) => void ((game as any).dice3d.mode = mode), mode);

export const settleDice = (page: Page) =>
  page.evaluate(() => (game as any).dice3d.rolling.splice(0).forEach((settle: any) => settle(true)));

export const diceShownOn = (page: Page) => page.evaluate(() => (game as any).dice3d.shown as string[]);
