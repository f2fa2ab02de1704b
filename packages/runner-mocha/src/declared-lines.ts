import { pathToFileURL } from "node:url";
import type { MochaClass, Test } from "./mocha-internals.js";

/** Mocha keeps no test's line, so this reads it from the stack as the test is declared. */
export function declaredLines({ Suite: { prototype } }: MochaClass): WeakMap<Test, number> {
  const lines = new WeakMap<Test, number>();
  const { addTest } = prototype;
  prototype.addTest = function (test) {
    const { file } = test;
    const stack = file ? String(new Error().stack) : "";
    const [, rest] = file ? stack.replaceAll(pathToFileURL(file).href, () => file).split(`${file}:`) : [];
    if (rest) lines.set(test, Number.parseInt(rest));
    return addTest.call(this, test);
  };
  return lines;
}
