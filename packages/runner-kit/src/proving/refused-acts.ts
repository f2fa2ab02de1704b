import path from "node:path";
import { REFUSED_ACTS_LOG, type RefusedAct } from "@truegreen/core/sandbox";
import { parse } from "./originals.js";
import { takeLines } from "./take-lines.js";

/** Hears what the sandbox refuses this process, and the processes and threads that it starts from now on. */
export class RefusedActs {
  readonly #log: string;

  constructor(directory: string, journal: string) {
    this.#log = path.join(directory, `${journal}.refused`);
    Reflect.set(process, Symbol.for(REFUSED_ACTS_LOG), this.#log);
    // An earlier round's process may have died before it could read its own.
    this.collect();
  }

  /** What was refused since the last call. */
  collect(): RefusedAct[] {
    return takeLines(this.#log).map((line) => parse(line) as RefusedAct);
  }
}
