import { intercept } from "../sandbox/wall/intercept.js";

/**
 * One of Node's native modules. Every way to a file or a process ends in these, the module loaders' too, and tests
 * see no change in `fs` or `child_process`. Undefined under Node's permission model.
 */
export function nativeModule(name: "fs" | "spawn_sync"): object | undefined {
  const { noDeprecation } = process;
  try {
    // `--no-deprecation` makes the property read-only.
    Reflect.set(process, "noDeprecation", true);
    return (process as unknown as { binding(name: string): object }).binding(name);
  } catch {
    return undefined;
  } finally {
    if (noDeprecation === undefined) Reflect.deleteProperty(process, "noDeprecation");
    else Reflect.set(process, "noDeprecation", noDeprecation);
  }
}

/** Shows each call of a method to `look`, which may change an argument's content and cannot fail the call. */
export function before(owner: object | undefined, name: string, look: (...args: unknown[]) => void): void {
  if (!owner) return;
  intercept(owner, name, (proceed, args) => {
    try {
      look(...args);
    } catch {
      // The folder that the process stands in is gone, or a test has frozen what we need.
    }
    return proceed(...args);
  });
}
