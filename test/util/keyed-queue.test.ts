import { setImmediate } from "node:timers/promises";
import { queryObjects } from "node:v8";
import { expect, it } from "vitest";
import { KeyedQueue } from "../../src/util/keyed-queue.js";

it("runs a key's jobs in order, past one that fails and one that is added late", async () => {
  const queue = new KeyedQueue();
  const done: string[] = [];
  const job = (name: string) => () => setImmediate().then(() => void done.push(name));
  const failing = queue.run("key", () => Promise.reject(new Error("failed")));
  const second = queue.run("key", job("second"));
  await expect(failing).rejects.toThrow("failed");
  await Promise.all([second, queue.run("key", async () => void done.push("third"))]);
  expect(done).toEqual(["second", "third"]);
});

it("does not keep the result of a finished job", async () => {
  class Result {
    isDone = true;
  }
  const queue = new KeyedQueue();
  for (const key of ["a", "b", "c"]) await queue.run(key, async () => new Result()).then(() => undefined);
  await setImmediate();
  expect(queryObjects(Result, { format: "count" })).toBe(0);
  await expect(queue.run("a", async () => "next")).resolves.toBe("next");
});
