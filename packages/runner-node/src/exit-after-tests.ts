import path from "node:path";
import { pathToFileURL } from "node:url";
import { exitWhenDone, type EventLog } from "@truegreen/runner-kit/internal";
import { onTestCreated } from "./on-test-created.js";

/** What we read of a test, a suite or a hook. */
interface Task {
  hookType?: string;
  startTime: bigint | null;
  endTime: bigint | null;
}

/** A hook that never starts, like that of an empty suite, keeps no one waiting. */
const isOver = ({ hookType, startTime, endTime }: Task) =>
  endTime !== null || (hookType !== undefined && startTime === null);

/** node:test ends a file only when its event loop is empty, so here we must see for ourselves that it is done. */
export function exitAfterTests(log: EventLog, file: string, patienceSeconds?: number): void {
  const tasks: Task[] = [];
  onTestCreated((task) => tasks.push(task as Task));
  const name = path.relative(process.cwd(), file);
  let loading: Promise<unknown> | undefined;
  let isLoaded = false;
  const isDone = () => {
    if (tasks.length === 0 || !tasks.every(isOver)) return false;
    // A file that waits at its top level may declare more tests. Importing it again only waits for it.
    loading ??= import(pathToFileURL(file).href).catch(() => undefined).then(() => (isLoaded = true));
    return isLoaded;
  };
  exitWhenDone(log, name, isDone, patienceSeconds);
}
