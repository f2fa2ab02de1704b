// A task runner must neither replay an earlier result, nor store that of a run which we may have narrowed.
import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";

export const WITHOUT_TASK_CACHES = {
  // TURBO_FORCE would still write to the cache.
  TURBO_CACHE: "local:,remote:",
  NX_SKIP_NX_CACHE: "true",
  WIREIT_CACHE: "none",
};

/** Turborepo refuses these beside TURBO_CACHE. */
export const TURBO_CACHE_VARIABLES = ["TURBO_FORCE", "TURBO_REMOTE_ONLY", "TURBO_REMOTE_CACHE_READ_ONLY"];
const TURBO_CACHE_FLAG = /^--(cache|no-cache|force|remote-only|remote-cache-read-only)(=|$)/;

/** In a task runner's own process, overrules the flags and variables that a script has given it. */
export function switchOffTaskCache(): void {
  const [, program = ""] = process.argv;
  const name = path.basename(program, ".js");
  if (!["turbo", "nx", "lerna", "wireit"].includes(name)) return;
  Object.assign(process.env, WITHOUT_TASK_CACHES);
  if (name === "turbo") overruleTurbo(program);
  // wireit also skips a script whose fingerprint is that of its last run. Node's version is part of the fingerprint.
  if (name === "wireit")
    Object.defineProperty(process, "version", { value: `${process.version}+${Date.now()}` });
}

function overruleTurbo(program: string): void {
  for (const variable of TURBO_CACHE_VARIABLES) Reflect.deleteProperty(process.env, variable);
  const end = process.argv.includes("--") ? process.argv.indexOf("--") : process.argv.length;
  const own = process.argv.slice(0, end);
  const isValue = (at: number) =>
    own[at - 1] === "--cache" ||
    (TURBO_CACHE_FLAG.test(own[at - 1] ?? "") && /^(true|false)$/.test(own[at] ?? ""));
  const kept = own.filter((arg, at) => !TURBO_CACHE_FLAG.test(arg) && !isValue(at));
  process.argv.splice(0, end, ...kept, ...(knowsCacheVariable(program) ? [] : ["--force", "--no-cache"]));
}

/** TURBO_CACHE came with Turborepo 2.3. */
function knowsCacheVariable(program: string): boolean {
  try {
    const manifest = path.join(realpathSync(program), "../../package.json");
    const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version: string };
    return !/^(1\.|2\.[0-2]\.)/.test(version);
  } catch {
    // A script of the project's own that has this name.
    return true;
  }
}
