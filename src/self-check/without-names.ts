const ADDRESS = /\b(?:https?|wss?):\/\/\S+/g;
/** A server's error may give a whole path, with its owner's name in it. The file's own name is kept. */
const FOLDERS = /(?:\b[A-Z]:\\|(?<![\w/])\/)(?:[^\\/\n"']+[\\/])+/g;
const HIDDEN = "…";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** An error's text, fit to be posted in public: without addresses, folders, or the names of users, actors and the world. */
export function withoutNames(text: string): string {
  const names = [
    game.world.id,
    game.world.title,
    ...game.users.map(({ name }) => name),
    ...game.actors.map(({ name }) => name),
  ];
  const plain = text
    .replace(ADDRESS, (address) => `${HIDDEN}/${address.split("/").slice(3).at(-1) ?? ""}`)
    .replace(FOLDERS, `${HIDDEN}/`);
  // Longest first, since one name may be part of another.
  return names
    .filter((name) => name && plain.includes(name))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, name) => rest.replace(new RegExp(`(?<![A-Za-z])${escaped(name)}(?![A-Za-z])`, "g"), HIDDEN), plain);
}
