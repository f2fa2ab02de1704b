import { eventLoopUtilization, realClearTimeout, realSetTimeout } from "./originals.js";

/** The parts of Node's timers that say when one is due. */
interface Timeout {
  _idleStart: number;
  _idleTimeout: number;
  _destroyed: boolean;
  refresh(): void;
}

const POLL_MS = 15;
const MARGIN_MS = 50;
/** Shorter timeouts are a part of the work, and longer ones are the runner's limits on hooks. */
const WAIT_MS = { least: 500, most: 5000 };
const watched = new WeakSet<object>();
let onTimeout: ((timeout: Timeout) => void) | undefined;

/** Lets `fireTimeoutsEarly` see the timeouts that are set through a global object. jsdom's go through the process's own. */
export function watchTimeouts(global: object): void {
  if (watched.has(global)) return;
  watched.add(global);
  const apply = (set: () => unknown, self: unknown, args: []) => {
    const timeout = set.apply(self, args);
    if (onTimeout && "_idleStart" in Object(timeout)) onTimeout(timeout as Timeout);
    return timeout;
  };
  Reflect.set(global, "setTimeout", new Proxy(Reflect.get(global, "setTimeout") as () => unknown, { apply }));
}

/**
 * Against broken code, a `waitFor` sits out its whole second before it fails. This fires such a timeout early, once
 * the process has been idle for far longer than the test usually takes, and no shorter timeout has led to a step of
 * the code. The runner's own timeout, of `limitMs`, is left alone. Gives the function that ends this.
 */
export function fireTimeoutsEarly(
  board: { readonly steps: number },
  usualMs: number,
  limitMs: number,
): () => void {
  let pending: Timeout[] = [];
  let poll: NodeJS.Timeout | undefined;
  let longestShortMs = 0;
  let quiet = { steps: -1, since: eventLoopUtilization() };

  function look(): void {
    pending = pending.filter(({ _destroyed }) => !_destroyed).sort((a, b) => dueAt(a) - dueAt(b));
    const [first] = pending;
    if (board.steps !== quiet.steps) quiet = { steps: board.steps, since: eventLoopUtilization() };
    if (first && eventLoopUtilization(quiet.since).idle > usualMs * 3 + longestShortMs + MARGIN_MS) {
      Object.assign(first, { _idleTimeout: 1 }).refresh();
      quiet.steps = -1;
    }
    poll = first && realSetTimeout(look, POLL_MS).unref();
  }

  onTimeout = (timeout) => {
    const delayMs = timeout._idleTimeout;
    if (delayMs < WAIT_MS.least) longestShortMs = Math.max(longestShortMs, delayMs);
    else if (delayMs < WAIT_MS.most && delayMs !== limitMs) {
      pending.push(timeout);
      quiet.steps = -1;
      poll ??= realSetTimeout(look, POLL_MS).unref();
    }
  };
  return () => {
    onTimeout = undefined;
    realClearTimeout(poll);
  };
}

const dueAt = ({ _idleStart, _idleTimeout }: Timeout) => _idleStart + _idleTimeout;
