import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { getEnvironmentData } from "node:worker_threads";
import { describeRefusedAct, REFUSED_ACTS_LOG, type RefusedAct } from "@truegreen/core/sandbox";
import { exists, isAtOrBelow, orUndefined } from "./locations.js";
import type { WallPlan } from "./plan.js";

const { closeSync, openSync, writeSync } = fs;
const { stringify } = JSON;
const inheritedLog =
  (getEnvironmentData(REFUSED_ACTS_LOG) as string | undefined) ?? process.env[REFUSED_ACTS_LOG];
const ownFolder = () => path.dirname(fileURLToPath(import.meta.url));
const DEPENDENCY = /[\\/](node_modules[\\/]|\.yarn[\\/]|\.pnp\.)/;

function append(file: string, text: string): void {
  orUndefined(() => {
    const descriptor = openSync(file, "a");
    writeSync(descriptor, text);
    closeSync(descriptor);
  });
}

/** The files of the calls that led here, the innermost first, without Node's and our own. */
export function callers(): string[] {
  const { stackTraceLimit } = Error;
  const prepareStackTrace: unknown = Reflect.get(Error, "prepareStackTrace");
  Object.assign(Error, { stackTraceLimit: 50, prepareStackTrace: (_: Error, sites: unknown) => sites });
  const sites = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, { stackTraceLimit, prepareStackTrace });
  return Array.from(sites, (site) => orUndefined(() => decodeURI(site.getFileName() ?? "")) ?? "")
    .map((file) => file.replace(/^file:\/\//, ""))
    .filter((file) => path.isAbsolute(file) && path.dirname(file) !== ownFolder());
}

/** What the wall of one process remembers, in files that the other processes and the engine read. */
export class Records {
  constructor(private readonly plan: WallPlan) {}

  /**
   * Whether a tool of the test script is calling, such as the package manager. It is none once a runner has taken
   * the process over, or project code has a hand in the call.
   */
  isScriptCalling(): boolean {
    if (inheritedLog !== undefined || Symbol.for("truegreen.withdrawn") in process) return false;
    const isProjectCode = (file = "") => isAtOrBelow(file, this.plan.copy) && !DEPENDENCY.test(file);
    return ![process.argv[1], ...callers()].some(isProjectCode);
  }

  get log(): string {
    const own = Reflect.get(process, Symbol.for(REFUSED_ACTS_LOG)) as string | undefined;
    return own ?? inheritedLog ?? this.plan.refusedActsLog;
  }

  /** Records an act as refused, and gives the error for it. What a package manager tries concerns no test. */
  refuse(refused: RefusedAct, code: string): Error {
    if (!this.isScriptCalling()) append(this.log, `${stringify(refused)}\n`);
    return Object.assign(new Error(`${code}: ${describeRefusedAct(refused).message}`), { code });
  }

  #entry(name: string): string {
    return path.join(this.plan.registry, createHash("sha256").update(name).digest("hex"));
  }

  register(name: string): void {
    append(this.#entry(name), "");
  }

  isRegistered(name: string): boolean {
    return exists(this.#entry(name));
  }
}
