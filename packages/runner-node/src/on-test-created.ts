import { createHook } from "node:async_hooks";

/** Each of node:test's tests is an async resource, which is the only way to it. The hook runs before its constructor. */
export function onTestCreated(callback: (test: object) => void): { disable(): unknown } {
  return createHook({
    init(_id, type, _trigger, resource) {
      if (type === "Test") callback(resource);
    },
  }).enable();
}
