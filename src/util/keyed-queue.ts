/** Runs jobs that share a key one after another, in the order given. A job that fails does not stop the next. */
export class KeyedQueue {
  readonly #last = new Map<string, Promise<unknown>>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(job, job).finally(() => {
      // A promise that stayed here would keep its result, such as a closed window, in memory.
      if (this.#last.get(key) === result) this.#last.delete(key);
    });
    this.#last.set(key, result);
    return result;
  }
}
