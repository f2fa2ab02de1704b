import { MessagePort } from "node:worker_threads";
import { reportVariables } from "@truegreen/runner-kit/internal";

let isWatching = false;

/** In a worker: reports new variables before each message to Vitest, so that none is printed before it is known. */
export function watchVariables(directory: string): void {
  if (isWatching) return;
  isWatching = true;
  // Vitest holds on to `process.send`, which looks `_send` up at each call.
  for (const [owner, name] of [
    [process, "_send"],
    [MessagePort.prototype, "postMessage"],
  ] as const) {
    const send = Reflect.get(owner, name) as ((...args: unknown[]) => unknown) | undefined;
    const apply = (_: unknown, self: unknown, args: unknown[]) => {
      reportVariables(directory);
      return send?.apply(self, args);
    };
    if (send) Reflect.set(owner, name, new Proxy(send, { apply }));
  }
}
