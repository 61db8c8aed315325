import { at, filled, range } from "../../util/lists.js";

const NONE = -1;

/** One search of Edmonds' blossom algorithm: grows `mate` by a pair if a path from `root` allows it. */
function augment(neighbours: number[][], mate: number[], root: number): boolean {
  const size = neighbours.length;
  const parent = filled(size, NONE);
  const base = range(size);
  const queue = new Set([root]);

  const stem = (from: number): number[] => {
    const bases = [at(base, from)];
    for (let last = at(base, from); mate[last] !== NONE; bases.push(last)) last = at(base, at(parent, at(mate, last)));
    return bases;
  };
  const shrinkBlossom = (one: number, other: number): void => {
    const onStem = new Set(stem(one));
    const foot = stem(other).find((vertex) => onStem.has(vertex)) ?? root;
    const petals = new Set<number>();
    const walkDown = (from: number, across: number): void => {
      for (let vertex = from, child = across; base[vertex] !== foot; vertex = at(parent, child)) {
        parent[vertex] = child;
        child = at(mate, vertex);
        petals.add(at(base, vertex)).add(at(base, child));
      }
    };
    walkDown(one, other);
    walkDown(other, one);
    for (const vertex of range(size).filter((candidate) => petals.has(at(base, candidate)))) {
      base[vertex] = foot;
      queue.add(vertex);
    }
  };
  const flipPath = (end: number): void => {
    for (let vertex = end; vertex !== NONE;) {
      const previous = at(parent, vertex);
      const next = at(mate, previous);
      mate[vertex] = previous;
      mate[previous] = vertex;
      vertex = next;
    }
  };

  for (const vertex of queue) {
    for (const next of at(neighbours, vertex)) {
      if (base[vertex] === base[next] || mate[vertex] === next) continue;
      if (next === root || (mate[next] !== NONE && parent[at(mate, next)] !== NONE)) shrinkBlossom(vertex, next);
      else if (parent[next] === NONE) {
        parent[next] = vertex;
        if (mate[next] === NONE) {
          flipPath(next);
          return true;
        }
        queue.add(at(mate, next));
      }
    }
  }
  return false;
}

/** The most pairs that can be made among these, each of two who may meet. Backtracking would take too long at 64. */
export function mostPairs(players: readonly number[], mayMeet: (one: number, other: number) => boolean): number {
  const indexes = range(players.length);
  const mate = filled(players.length, NONE);
  // Taking the first partner who is free mostly pairs everyone, and then there is nothing to search for.
  let pairs = 0;
  for (const [own, one] of players.entries()) {
    if (mate[own] !== NONE) continue;
    const free = players.findIndex((other, index) => index > own && mate[index] === NONE && mayMeet(one, other));
    if (free === NONE) continue;
    [mate[own], mate[free]] = [free, own];
    pairs += 1;
  }
  if (pairs === Math.floor(players.length / 2)) return pairs;
  const neighbours = players.map((one, own) =>
    indexes.filter((index) => index !== own && mayMeet(one, at(players, index))),
  );
  return pairs + indexes.filter((root) => mate[root] === NONE && augment(neighbours, mate, root)).length;
}
