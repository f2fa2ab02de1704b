import { Origin } from "../../model/value.js";
import type { Tracer } from "./tracer.js";

const MAX_DEPTH = 40;
const MAX_STEPS = 40_000;
const MAX_LOAD_STEPS = 2_000_000;
const MAX_ROWS = 8;
/** Once a test has taken this many steps, its loops are followed once each. */
const UNROLL_STEPS = 600;
/** Once a file has taken this many, its helpers have been seen often and are followed more briefly. */
const FILE_STEPS = 15_000;

const isFamiliar = ({ spent, frame }: Tracer) => spent > FILE_STEPS && !frame.direct;

/** How many elements of a collection, or rows of a table, are followed one by one. */
export function rowLimit(tracer: Tracer): number {
  const { run, load } = tracer;
  return run === load || (run.steps < UNROLL_STEPS && !isFamiliar(tracer)) ? MAX_ROWS : 1;
}

/** Whether to take the next function on trust. Its result is then unknown, which never accuses. */
export function isOverBudget(tracer: Tracer): boolean {
  const { run, load, frame, flow } = tracer;
  if (frame.depth > MAX_DEPTH || run.steps > (run === load ? MAX_LOAD_STEPS : MAX_STEPS)) return true;
  return isFamiliar(tracer) && flow === "checked" && (run.ran & Origin.production) !== 0;
}
