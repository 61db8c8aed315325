import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyChange, type Change, type World } from "../shared/world.js";
import type { GameSystem } from "../systems/game-system.js";
import { seedWorld } from "./seed.js";

/** A copy that shares every record that the change cannot touch. */
function copyFor(change: Change, world: World): World {
  if (change.action !== "update") return { ...world, [change.type]: [...world[change.type]] };
  if (change.tokenId) return { ...world, Scene: structuredClone(world.Scene) };
  const records = world[change.type].map((record) => (record._id === change.id ? structuredClone(record) : record));
  return { ...world, [change.type]: records };
}

/** One world in one JSON file, for each game system. */
export class WorldStore {
  readonly #file: string;
  #world: World;

  constructor(folder: string, system: GameSystem) {
    mkdirSync(folder, { recursive: true });
    this.#file = join(folder, `${system.name}-world.json`);
    this.#world = existsSync(this.#file) ? this.#read() : seedWorld(system);
  }

  get world(): World {
    return this.#world;
  }

  /** The change is on disk when this returns, and has happened nowhere if it throws. */
  commit(change: Change): void {
    const next = copyFor(change, this.#world);
    applyChange(next, change);
    writeFileSync(`${this.#file}.tmp`, JSON.stringify(next));
    renameSync(`${this.#file}.tmp`, this.#file);
    this.#world = next;
  }

  #read(): World {
    try {
      // A world that was saved before the sandbox had journals has no list of them.
      return { JournalEntry: [], ...JSON.parse(readFileSync(this.#file, "utf8")) } as World;
    } catch (cause) {
      throw new Error(`Cannot read the world in ${this.#file}. Delete the file to start a new one.`, { cause });
    }
  }
}
