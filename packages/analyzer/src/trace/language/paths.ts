import path from "node:path";
import { isTestCode, SOURCE_FILE } from "@truegreen/core/project";
import { PROJECT, projectPathOf } from "../../model/project-paths.js";
import {
  derived,
  literal,
  Origin,
  someSource,
  textOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import type { Resolution } from "../../source/resolver.js";
import type { Tracer } from "./tracer.js";

const { posix } = path;

const PATH_FUNCTIONS: Readonly<Record<string, (...parts: string[]) => string>> = {
  "path.join": (...parts) => posix.join(...parts),
  "path.resolve": (...parts) => posix.resolve(PROJECT, ...parts),
  "path.dirname": (file = "") => posix.dirname(file),
  "url.fileURLToPath": (url = "") => url,
};

/** The functions that build paths, worked out where their arguments are known. */
export function pathFunction(owner: string, key: string): ((invocation: Invocation) => Value) | undefined {
  const compute = PATH_FUNCTIONS[`${owner}.${key}`];
  if (!compute) return undefined;
  return ({ args }) => {
    const parts = args.map(textOf);
    return parts.every((part) => part !== undefined) ? literal(compute(...parts), args) : derived(args);
  };
}

/** `new URL(relative, import.meta.url)`, as the path that it names. */
export function fileUrl([relative, base]: readonly Value[]): Value | undefined {
  const [step, from] = [textOf(relative), textOf(base)];
  return step !== undefined && from?.startsWith(PROJECT)
    ? literal(posix.resolve(posix.dirname(from), step))
    : undefined;
}

/** Where a specifier leads. It may be an absolute path that the test has computed. */
export function resolveSpecifier({ tree }: Tracer, specifier: string, from: string): Resolution {
  const absolute = specifier.startsWith("/") ? projectPathOf(literal(specifier)) : undefined;
  return absolute ? tree.resolve(`./${absolute}`, "file") : tree.resolve(specifier, from);
}

/** The origins of what a file system call finds at `target`, beyond what has happened in this test. */
export function originsOnDisk(tracer: Tracer, method: string, target: Value | undefined): number {
  const file = projectPathOf(target);
  if (file !== undefined && tracer.tree.has(file)) {
    if (isTestCode(file)) return Origin.unknown;
    const isSource = SOURCE_FILE.test(file) && !/(^|[/.])\w*(config|rc)\.\w+$/.test(file);
    return isSource && method.startsWith("readFile") ? Origin.sourceText : Origin.production;
  }
  const isScratch = ({ call, thing }: Value) =>
    /^(tmpdir|mkdtemp)/.test(call?.name ?? "") || /(^|[/.\-_])te?mp\b/.test(String(thing.literal));
  if (!target || someSource(target, isScratch)) return 0;
  const isOutside = (source: Value) =>
    textOf(source)?.startsWith("/") === true && projectPathOf(source) === undefined;
  const isInProject = (source: Value) => textOf(source)?.startsWith(PROJECT) === true;
  return someSource(target, isOutside) && !someSource(target, isInProject) ? 0 : Origin.unknown;
}
