/** A tavern's journal link, and finding the tavern that a link or a macro names. */
import { refuse, type Refusal } from "../../engine/message.js";
import { tidy } from "../../money/names.js";
import { isSameName, type Tavern } from "../../table/taverns/tavern.js";

type Named = Pick<Tavern, "id" | "name">;

/** No game's id holds an equals sign, so this is never a table's link. */
const TAVERN_TERM = /^tavern ?= ?["“„«'‘]?(.*?)["“”»'’]?$/i;

/** It holds the id, so that it outlasts a change of name. A bracket in the label could end it or begin a roll. */
export function linkTo({ id, name }: Named): string {
  return `@Tavern[tavern=${id}]{${name.replace(/[[{<]/g, "(").replace(/[\]}>]/g, ")")}}`;
}

/** The id or the name that is between a link's brackets, if it is a tavern's link. */
export function linkedTavern(terms: string): string | undefined {
  return TAVERN_TERM.exec(tidy(terms))?.[1];
}

export function tavernCalled<T extends Named>(taverns: T[], idOrName: string): T | Refusal {
  const loose = (name: string): string => tidy(name).replace(/[‘’]/g, "'");
  const withId = taverns.find(({ id }) => id === idOrName.trim());
  const [found, ...others] = withId ? [withId] : taverns.filter(({ name }) => isSameName(loose(name), loose(idOrName)));
  if (others.length > 0) return refuse("TAVERN.Tavern.Refused.Namesakes", { tavern: idOrName });
  return found ?? refuse("TAVERN.Tavern.Refused.NoSuchTavern");
}
