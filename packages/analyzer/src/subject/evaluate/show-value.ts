import { types } from "node:util";

const LONGEST = 240;
const DEEPEST = 5;

export interface Shown {
  /** JavaScript source that gives an equal value. */
  readonly text: string;
  /** It holds an object of some class, of which the text gives only the own properties. */
  readonly like: boolean;
}

export function keyText(key: string): string {
  // Written plainly, this key would set the prototype.
  if (key === "__proto__") return '["__proto__"]';
  return /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
}

class CannotShow extends Error {}

/** Writes small plain data as source. It runs none of the value's own code. */
export function showValue(root: unknown): Shown | undefined {
  let like = false;
  let room = LONGEST;

  function show(value: unknown, depth: number): string {
    if (--room < 0 || depth > DEEPEST || types.isProxy(value)) throw new CannotShow();
    if (typeof value === "function" || typeof value === "symbol") throw new CannotShow();
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
    const list = (items: Iterable<unknown>) =>
      `[${Array.from(items, (item) => show(item, depth + 1)).join(", ")}]`;
    if (types.isDate(value)) return `new Date(${JSON.stringify(new Date(value.getTime()))})`;
    if (types.isRegExp(value)) return String(value);
    if (types.isMap(value)) return `new Map(${list(value)})`;
    if (types.isSet(value)) return `new Set(${list(value)})`;
    if (Array.isArray(value)) {
      if (value.length > LONGEST || Object.keys(value).length !== value.length) throw new CannotShow();
      return list(value);
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    const isPlain =
      prototype !== null &&
      Object.getPrototypeOf(prototype) === null &&
      Object.hasOwn(prototype as object, "hasOwnProperty");
    const members = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(
      ([, { enumerable }]) => enumerable,
    );
    const isOpaque = !isPlain && members.length === 0;
    if (isOpaque || ArrayBuffer.isView(value) || members.some(([, member]) => !("value" in member)))
      throw new CannotShow();
    like ||= !isPlain || Object.getOwnPropertySymbols(value).length > 0;
    const entries = members.map(([key, member]) => `${keyText(key)}: ${show(member.value, depth + 1)}`);
    return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
  }

  try {
    const text = show(root, 0);
    return text.length <= LONGEST ? { text, like } : undefined;
  } catch (error) {
    if (error instanceof CannotShow) return undefined;
    throw error;
  }
}
