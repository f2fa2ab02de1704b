import type { Json } from "@truegreen/core/trials";

const MOST_VALUES = 40;
const LONGEST_TEXT = 200;

/** A copy of a value that JSON can hold exactly and that is small; otherwise undefined. It runs no getter. */
export function plainData(root: unknown, isProxy: (value: unknown) => boolean): Json | undefined {
  let room = MOST_VALUES;

  function copy(value: unknown): Json | undefined {
    if (--room < 0) return undefined;
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0) ? value : undefined;
    if (typeof value === "string") return value.length <= LONGEST_TEXT ? value : undefined;
    if (typeof value !== "object" || isProxy(value)) return undefined;

    const isList = Array.isArray(value);
    if (isList ? value.length > room : !isPlainObject(value)) return undefined;
    const entries: [string, Json][] = [];
    for (const key of isList ? Array.from(value.keys(), String) : Object.keys(value)) {
      const item = copy(Object.getOwnPropertyDescriptor(value, key)?.value);
      if (item === undefined) return undefined;
      entries.push([key, item]);
    }
    return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }
  return copy(root);
}

/** True in any realm. */
function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) === null;
}
