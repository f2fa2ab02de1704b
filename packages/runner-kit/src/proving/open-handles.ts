import { Socket } from "node:net";

/** The owner of something that keeps Node running. Once it is closed, it has no `_handle`. */
interface Owner {
  _handle?: unknown;
  killed?: boolean;
}

const activeHandles = (process as unknown as { _getActiveHandles: () => Owner[] })._getActiveHandles;
const watched = new WeakSet<object>();
let intervals: (NodeJS.Timeout & { _destroyed?: boolean })[] = [];

/** What never ends by itself: a server, a watcher or a program. A connection may yet be closed from its other end. */
const lasting = () => activeHandles().filter((one) => one._handle && !one.killed && !(one instanceof Socket));

/** Node lists an interval like any timeout, so those that are set through a global object are noted here. */
export function watchIntervals(global: object): void {
  if (watched.has(global)) return;
  watched.add(global);
  const apply = (set: () => unknown, self: unknown, args: []) => {
    const interval = set.apply(self, args);
    if ("hasRef" in Object(interval)) intervals.push(interval as NodeJS.Timeout);
    return interval;
  };
  Reflect.set(
    global,
    "setInterval",
    new Proxy(Reflect.get(global, "setInterval") as () => unknown, { apply }),
  );
}

/** Gives the function that counts what has been opened since, and would keep the process from ending. */
export function watchHandles(): () => number {
  const before = new Set(lasting());
  intervals = [];
  return () =>
    lasting().filter((one) => !before.has(one)).length +
    intervals.filter((one) => !one._destroyed && one.hasRef()).length;
}
