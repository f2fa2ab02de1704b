import type { Observation } from "@truegreen/core/trials";
import { activeResources, eventLoopUtilization, realClearTimeout, realSetTimeout } from "./originals.js";

/** The parts of Node's timers that say when one is due. */
interface Timeout {
  _idleStart: number;
  _idleTimeout: number;
  _destroyed: boolean;
  refresh(): void;
}

const POLL_MS = 4;
/** A wait that ends too soon fails an assertion, and input may come late. The limit only gives up on a change. */
const MARGIN_MS = { wide: 50, narrow: 15 };
/** Input may come this many times later than usual. A server in the test's own process never keeps it waiting. */
const LATENESS = 40;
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

/** A test's run with nothing broken. */
export type Usual = Pick<Observation, "durationMs" | "idleMs">;

/** The time that a test may take against broken code. */
interface Limit {
  limitMs: number;
  /** The runner's timer for it, where that was not set through a watched global. */
  timerOf?: () => NodeJS.Timeout | undefined;
  /** Whether that timer too may fire early. */
  isHasty: boolean;
}

/**
 * Against broken code, a `waitFor` sits out its whole second before it fails, and a test whose callback never comes
 * sits out its limit. This fires such a timeout early, once the process has been idle for far longer than the test
 * usually takes, and no shorter timeout has led to a step of the code. Gives the function that ends this.
 */
export function fireTimeoutsEarly(
  board: { readonly steps: number },
  { durationMs, idleMs }: Usual,
  { limitMs, timerOf, isHasty }: Limit,
): () => void {
  let waits: Timeout[] = [];
  let limit: Timeout | undefined;
  let longestShortMs = 0;
  let quiet = { steps: -1, since: eventLoopUtilization() };

  const inputMs = Math.min(MARGIN_MS.wide, idleMs * LATENESS);
  const isHung = (overdueMs: number) =>
    overdueMs > MARGIN_MS.narrow && (overdueMs > inputMs || !awaitsInput());

  function look(): void {
    waits = waits.filter(({ _destroyed }) => !_destroyed).sort((a, b) => dueAt(a) - dueAt(b));
    if (board.steps !== quiet.steps) quiet = { steps: board.steps, since: eventLoopUtilization() };
    const [wait] = waits;
    const overdueMs = eventLoopUtilization(quiet.since).idle - longestShortMs - durationMs * 3;
    const isDue = wait ? overdueMs > MARGIN_MS.wide : isHasty && isHung(overdueMs);
    const next = isDue && (wait ?? (timerOf?.() as Timeout | undefined) ?? limit);
    if (next && !next._destroyed) {
      Object.assign(next, { _idleTimeout: 1 }).refresh();
      quiet.steps = -1;
    }
    poll.refresh();
  }
  const poll = realSetTimeout(look, POLL_MS).unref();

  onTimeout = (timeout) => {
    const delayMs = timeout._idleTimeout;
    if (delayMs === limitMs) limit = timeout;
    else if (delayMs < WAIT_MS.least) longestShortMs = Math.max(longestShortMs, delayMs);
    else if (delayMs < WAIT_MS.most) {
      waits.push(timeout);
      quiet.steps = -1;
    }
  };
  return () => {
    onTimeout = undefined;
    realClearTimeout(poll);
  };
}

/** Whether an answer may yet come from a socket, a file or a process. Pipes and ports lead to the runner. */
const awaitsInput = () =>
  activeResources().some((kind) => !/^(Timeout|PipeWrap|TTYWrap|MessagePort)$/.test(kind));

const dueAt = ({ _idleStart, _idleTimeout }: Timeout) => _idleStart + _idleTimeout;
