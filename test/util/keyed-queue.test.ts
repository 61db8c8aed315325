import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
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
  setFlagsFromString("--expose-gc");
  const queue = new KeyedQueue();
  const result = await queue.run("key", async () => ({})).then((value) => new WeakRef(value));
  await setImmediate();
  runInNewContext("gc")();
  expect(result.deref()).toBeUndefined();
  await expect(queue.run("key", async () => "next")).resolves.toBe("next");
});
