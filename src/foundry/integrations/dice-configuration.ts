/** Rolls through Foundry's Dice Configuration, in which each user chooses typed results, smart dice or neither. */
import { facesIn, formulaFor } from "../ports/dice.js";

export interface DicePrompt {
  /** Whether Foundry asks the user. If not, it rolls at once. */
  isInteractive: boolean;
  /** Foundry rolls any die that is left blank, also when its window is closed. */
  faces: Promise<number[]>;
  bringToFront(): void;
  close(): void;
}

/** The roll stays in this browser: it is posted nowhere. */
export function promptForDice(sides: number[]): DicePrompt {
  const roll = Roll.create(formulaFor(sides));
  return {
    isInteractive: Roll.identifyFulfillableTerms(roll.terms).length > 0,
    faces: roll.evaluate().then(facesIn),
    bringToFront: () => Roll.RESOLVERS.get(roll)?.bringToFront(),
    close: () => void Roll.RESOLVERS.get(roll)?.close(),
  };
}
