/** Quick tests for plain data. Node's deep comparison is several times slower, and is left to explain a failure. */
import assert from "node:assert/strict";

type Branch = Record<string, unknown>;

function isPlainObject(value: unknown): value is Branch {
  if (typeof value !== "object" || value === null) return false;
  return Object.getPrototypeOf(value) === Object.prototype && Object.getOwnPropertySymbols(value).length === 0;
}

/** It has no holes, and nothing besides its items. */
function isPlainList(value: unknown): value is unknown[] {
  if (!Array.isArray(value) || Object.getPrototypeOf(value) !== Array.prototype) return false;
  return !value.includes(undefined) && Object.values(value).length === value.length;
}

/** Whether both are the same value, and one that JSON can hold. */
function isSameJson(one: unknown, other: unknown): boolean {
  if (typeof one === "number") return Number.isFinite(one) && !Object.is(one, -0) && Object.is(one, other);
  if (typeof one === "string" || typeof one === "boolean" || one === null) return one === other;
  if (isPlainList(one)) {
    if (one !== other && !(isPlainList(other) && one.length === other.length)) return false;
    return one.every((item, index) => isSameJson(item, (other as unknown[])[index]));
  }
  if (!isPlainObject(one)) return false;
  const keys = Object.keys(one);
  if (one !== other && !(isPlainObject(other) && keys.length === Object.keys(other).length)) return false;
  return keys.every((key) => isSameJson(one[key], (other as Branch)[key]));
}

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export function assertSame(actual: unknown, expected: unknown): void {
  if (!isSameJson(actual, expected)) assert.deepEqual(actual, expected);
}

export function assertSurvivesJson(value: unknown): void {
  if (!isSameJson(value, value)) assert.deepEqual(throughJson(value), value);
}
