import type { EventLog } from "./event-log.js";

/** Longer than the idle timeouts of common connection pools, which let a process end by itself. */
const PATIENCE_SECONDS = 12;
/** Every process holds these for its own output. */
const STREAMS = ["PipeWrap", "TTYWrap"];

// Tests may replace these before we next need them.
const every = setInterval;
const exit = process.exit.bind(process);

/**
 * Ends a process that an open handle keeps alive, and warns of it. `isDone` must be true only while the runner has
 * nothing left to do, its teardown included, so that the exit code is the one that it would have given.
 */
export function exitWhenDone(
  log: EventLog,
  name: string,
  isDone: () => boolean = () => true,
  patienceSeconds = PATIENCE_SECONDS,
): void {
  let secondsDone = 0;
  every(() => {
    if (secondsDone >= patienceSeconds) exit();
    secondsDone = isDone() ? secondsDone + 1 : 0;
    if (secondsDone < patienceSeconds) return;
    const handles = new Set(process.getActiveResourcesInfo().filter((kind) => !STREAMS.includes(kind)));
    const held = handles.size > 0 ? ` (${[...handles].join(", ")})` : "";
    const message =
      `${name} finished its tests but did not exit, so truegreen ended it after ${patienceSeconds} s. ` +
      `An open handle${held} kept it alive. Close what the tests start, such as a server or a timer.`;
    log({ type: "warning", code: "open-handle", message });
    // As before a natural exit. node:test writes its summary then, and has until the next tick to flush it.
    process.emit("beforeExit", Number(process.exitCode ?? 0));
  }, 1000).unref();
}
