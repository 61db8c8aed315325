/** The smallest shapes, which everything that is stored or sent is built from. */
import * as v from "valibot";

export const MAX_NAME_LENGTH = 100;
export const GAME_ID = /^[a-z][a-z\d-]{0,63}$/;

export function wholeUpTo(max: number, min = 0): v.GenericSchema<number> {
  return v.pipe(v.number(), v.safeInteger(), v.minValue(min), v.maxValue(max));
}

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const countSchema = wholeUpTo(Number.MAX_SAFE_INTEGER);
