/**
 * The cheapest way to pair everyone, by Edmonds' weighted blossom algorithm. Trying every way would take too long at 64.
 *
 * Each vertex has a price, and an edge is used only once the prices of its ends add up to its cost. A tree of such edges
 * is grown from an unpaired vertex, with prices shifting to admit one more at each step, until it meets another.
 */
import { at, filled, range } from "../../util/lists.js";

/** From a vertex of one blossom to a vertex of another. */
type Edge = readonly [own: number, other: number];

/** One vertex, or an odd ring of blossoms that is treated as one. */
interface Blossom {
  vertices: number[];
  ring: { part: Blossom; toNext: Edge }[];
  /** What it has added to the price of each of its vertices. A ring's may not fall below 0. */
  price: bigint;
  mate?: Edge;
}

/** An even number of edges from the root is outer. `up` leads towards the root. */
interface Branch {
  isOuter: boolean;
  up?: Edge;
}

/** What the tree can do next, once prices have shifted by `shift`: take an edge in, or open an inner ring. */
type Step = { shift: bigint } & ({ edge: Edge } | { opened: Blossom });

const reversed = ([own, other]: Edge): Edge => [other, own];

class Matching {
  readonly #costs: bigint[][];
  readonly #prices: bigint[];
  /** By vertex, the largest blossom that holds it. */
  readonly #blossoms: Blossom[];
  readonly #tree = new Map<Blossom, Branch>();

  constructor(costs: bigint[][]) {
    this.#costs = costs;
    this.#prices = filled(costs.length, 0n);
    this.#blossoms = range(costs.length).map((vertex) => ({ vertices: [vertex], ring: [], price: 0n }));
  }

  /** By vertex, its partner. */
  solve(): number[] {
    const vertices = range(this.#costs.length);
    for (const vertex of vertices) if (!this.#holding(vertex).mate) this.#pair(this.#holding(vertex));
    return vertices.map((vertex) => {
      while (this.#holding(vertex).ring.length > 0) this.#open(this.#holding(vertex));
      return this.#holding(vertex).mate?.[1] ?? vertex;
    });
  }

  #holding(vertex: number): Blossom {
    return at(this.#blossoms, vertex);
  }

  #pair(root: Blossom): void {
    this.#tree.set(root, { isOuter: true });
    while (this.#tree.size > 0) {
      const step = this.#nextStep();
      for (const [blossom, { isOuter }] of this.#tree) {
        const change = isOuter ? step.shift : -step.shift;
        blossom.price += change;
        for (const vertex of blossom.vertices) this.#prices[vertex] = at(this.#prices, vertex) + change;
      }
      if ("opened" in step) this.#open(step.opened);
      else if (this.#tree.has(this.#holding(step.edge[1]))) this.#shrink(step.edge);
      else this.#grow(step.edge);
    }
  }

  #nextStep(): Step {
    let next: Step | undefined;
    for (const [blossom, { isOuter }] of this.#tree) {
      if (!isOuter && blossom.ring.length > 0 && (!next || blossom.price < next.shift))
        next = { shift: blossom.price, opened: blossom };
      if (!isOuter) continue;
      for (const [other, far] of this.#blossoms.entries()) {
        const branch = this.#tree.get(far);
        if (far === blossom || branch?.isOuter === false) continue;
        for (const own of blossom.vertices) {
          const gap = at(at(this.#costs, own), other) - at(this.#prices, own) - at(this.#prices, other);
          const shift = branch ? gap / 2n : gap;
          if (!next || shift < next.shift) next = { shift, edge: [own, other] };
        }
      }
    }
    if (!next) throw new RangeError("Only an even number can be paired.");
    return next;
  }

  /** The blossoms from a vertex's up to the root, each with the edge that leaves it. */
  #pathUp(vertex: number): { part: Blossom; up?: Edge }[] {
    const part = this.#holding(vertex);
    const up = this.#tree.get(part)?.up;
    return [{ part, up }, ...(up ? this.#pathUp(up[1]) : [])];
  }

  /** Adds a pair to the tree, or ends the search at an unpaired vertex by swapping the pairs along the way to it. */
  #grow(edge: Edge): void {
    const far = this.#holding(edge[1]);
    this.#tree.set(far, { isOuter: false, up: reversed(edge) });
    if (far.mate) {
      this.#tree.set(this.#holding(far.mate[1]), { isOuter: true, up: reversed(far.mate) });
      return;
    }
    for (const [step, { part, up }] of this.#pathUp(edge[1]).entries())
      if (up && step % 2 === 0) [part.mate, this.#holding(up[1]).mate] = [up, reversed(up)];
    this.#tree.clear();
  }

  /** An edge between two outer blossoms closes an odd ring. */
  #shrink(edge: Edge): void {
    const [near, far] = [this.#pathUp(edge[0]), this.#pathUp(edge[1])];
    const depth = near.findIndex(({ part }) => far.some((other) => other.part === part));
    const foot = at(near, depth);
    const edgesOf = (path: typeof near): Edge[] => path.flatMap(({ up }) => (up ? [up] : []));
    const down = edgesOf(near.slice(0, depth)).map(reversed).reverse();
    const back = edgesOf(far.slice(0, far.length - near.length + depth));
    const ring = [...down, edge, ...back].map((toNext) => ({ part: this.#holding(toNext[0]), toNext }));
    const blossom = { vertices: ring.flatMap(({ part }) => part.vertices), ring, price: 0n, mate: foot.part.mate };
    for (const { part } of ring) this.#tree.delete(part);
    for (const vertex of blossom.vertices) this.#blossoms[vertex] = blossom;
    this.#tree.set(blossom, { isOuter: true, up: foot.up });
  }

  /** Breaks a paired ring into its parts. One of them keeps the ring's mate, and the others pair off. */
  #open(blossom: Blossom): void {
    const placeOf = (edge?: Edge): number =>
      blossom.ring.findIndex(({ part }) => edge && part.vertices.includes(edge[0]));
    const [size, base] = [blossom.ring.length, placeOf(blossom.mate)];
    const link = (place: number): Blossom["ring"][number] => at(blossom.ring, (base + place) % size);
    for (const place of range(size)) {
      const { part, toNext } = link(place);
      part.mate = place === 0 ? blossom.mate : place % 2 === 1 ? toNext : reversed(link(place - 1).toNext);
      for (const vertex of part.vertices) this.#blossoms[vertex] = part;
    }
    let up = this.#tree.get(blossom)?.up;
    if (!this.#tree.delete(blossom)) return;
    // The tree keeps the way round the ring that reaches the base in an even number of edges.
    const entry = (placeOf(up) - base + size) % size;
    const isForward = entry % 2 === 1;
    for (const step of range((isForward ? size - entry : entry) + 1)) {
      const place = isForward ? entry + step : entry - step;
      this.#tree.set(link(place).part, { isOuter: step % 2 === 1, up });
      up = isForward ? reversed(link(place).toNext) : link(place + size - 1).toNext;
    }
  }
}

/** Pairs an even `count` at the least cost in all. `costOf` is asked with the lower first, and may not be negative. */
export function cheapestPairs(count: number, costOf: (one: number, other: number) => bigint): [number, number][] {
  const vertices = range(count);
  // Doubled, so that halving a gap leaves a whole number.
  const lower = vertices.map((other) => range(other).map((one) => 2n * costOf(one, other)));
  const costs = vertices.map((own) => [...at(lower, own), 0n, ...lower.slice(own + 1).map((row) => at(row, own))]);
  const partners = new Matching(costs).solve();
  return vertices.filter((one) => one < at(partners, one)).map((one) => [one, at(partners, one)]);
}
