import { activeResources } from "./originals.js";

/** What never ends by itself: a server, a watcher or a program. */
const LASTING = /^(TCPServerWrap|UDPWrap|FSEventWrap|StatWatcher|ProcessWrap)$/;
const watched = new WeakSet<object>();
let intervals: (NodeJS.Timeout & { _destroyed?: boolean })[] = [];

const countLasting = () => activeResources().filter((kind) => LASTING.test(kind)).length;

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
  const before = countLasting();
  intervals = [];
  return () =>
    Math.max(0, countLasting() - before) + intervals.filter((one) => !one._destroyed && one.hasRef()).length;
}
