import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import vm from "node:vm";
import type { WatchedAct } from "@truegreen/core/sandbox";
import { before, nativeModule } from "./bindings.js";

/** A function is called only for a file that matters, because it is dear to find out who asked. */
type Judge = WatchedAct | ((file: string) => WatchedAct | undefined);
export type Note = (file: string, judge: Judge, isListed?: boolean) => void;

const { O_CREAT, O_RDWR, O_WRONLY } = fs.constants;
const MODULE_LOADER = /^node:internal\/modules|[\\/]node_modules[\\/](jest-runtime|tsx)[\\/]/;
/** Frames between a caller and the file system: Node's, our own bundles', and those of wrappers around `fs`. */
const ON_THE_WAY =
  /^(node:(?!internal\/modules)|$)|[\\/]((graceful-fs|fs-extra|universalify)[\\/]|(truegreen-watch|sandbox-wall)\.cjs$)/;
const NOT_THE_PROJECTS = /^node:|[\\/]node_modules[\\/]/;

/** Reports the files that this thread loads as code, reads, looks for and writes. */
export function watchFiles(note: Note): void {
  const native = nativeModule("fs") as { existsSync(file: string): boolean } | undefined;
  const exists = native?.existsSync.bind(native);
  const onPath = (given: unknown, judge: Judge, isListed?: boolean) => {
    if (typeof given === "string" || Buffer.isBuffer(given)) note(given.toString(), judge, isListed);
  };
  // Libraries load `.env` files on the project's behalf.
  const isAskedFor = (file: string, from: string) =>
    !NOT_THE_PROJECTS.test(from) || path.basename(file).startsWith(".env");
  // Tools look for many files that are not there.
  const lookedFor = (file: string) => (isAskedFor(file, caller()) ? "read" : undefined);
  const opened = (file: string) => {
    const from = caller();
    if (isAskedFor(file, from)) return "read";
    return exists?.(file) ? (MODULE_LOADER.test(from) ? "load" : "scan") : undefined;
  };

  for (const name of ["open", "openFileHandle", "readFileUtf8"]) {
    before(native, name, (file, flags) =>
      onPath(file, Number(flags) & (O_CREAT | O_RDWR | O_WRONLY) ? "write" : opened),
    );
  }
  for (const name of ["stat", "lstat", "access", "existsSync"])
    before(native, name, (file) => onPath(file, lookedFor));
  for (const name of ["readdir", "readdirRecursive"])
    before(native, name, (folder) => onPath(folder, (file) => lookedFor(file) ?? "scan", true));
  for (const name of ["writeFileUtf8", "unlink", "mkdir"])
    before(native, name, (file) => onPath(file, "write"));
  for (const name of ["copyFile", "rename"]) {
    before(native, name, (from, to) => {
      onPath(from, opened);
      onPath(to, "write");
    });
  }

  // Vitest's workers get their code from the main process, under the file's name and perhaps a query.
  for (const name of ["runInThisContext", "runInContext"]) {
    before(vm, name, (...args) => {
      const { filename = "" } = Object(args.at(-1)) as { filename?: string };
      const file = filename.startsWith("file:") ? fileURLToPath(filename) : filename.replace(/\?.*/, "");
      if (path.isAbsolute(file)) note(file, "load");
    });
  }
  // Node reads these without `fs`.
  before(process, "loadEnvFile", (file = ".env") => onPath(file, "read"));
  for (const [, file] of process.execArgv.join("\0").matchAll(/--env-file[\w-]*[=\0]([^\0]+)/g))
    onPath(file, "read");
}

/** The file whose code called `fs`. It is `node:` where Node did so by itself, as for a stream. */
function caller(): string {
  const kept = {
    prepareStackTrace: Reflect.get(Error, "prepareStackTrace"),
    stackTraceLimit: Error.stackTraceLimit,
  };
  const trace: { stack?: NodeJS.CallSite[] } = {};
  try {
    Object.assign(Error, { prepareStackTrace: (_: Error, sites: unknown) => sites, stackTraceLimit: 16 });
    Error.captureStackTrace(trace);
    const files = trace.stack?.map((site) => site.getFileName() ?? "") ?? [];
    return files.find((file) => !ON_THE_WAY.test(file)) ?? "node:";
  } finally {
    Object.assign(Error, kept);
  }
}
