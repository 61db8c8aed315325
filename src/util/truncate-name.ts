import { MAX_NAME_LENGTH } from "./schemas.js";

/** Cuts a name to `MAX_NAME_LENGTH`, never inside a character that is drawn as one, such as an emoji. */
export function truncateName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return name.slice(0, new Intl.Segmenter().segment(name).containing(MAX_NAME_LENGTH)?.index);
}
