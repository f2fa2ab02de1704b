import { isDocumentation } from "../project/file-role.js";
import { isOutside } from "../project/paths.js";
import { groupBy } from "../text/lists.js";

/**
 * What one process of a test command, or one part of a process, did with files. The project's own code has `read`
 * them, and libraries and tools have `scanned` them. The path of a folder that was listed ends in a slash.
 */
export interface WatchedGroup {
  /** It starts with the name of the group that started this one, and a slash. Several may share a name. */
  name: string;
  loaded: string[];
  read: string[];
  scanned: string[];
  written: string[];
  /** It started a program that could not be watched. */
  hasEscaped: boolean;
}

/** What the result of one test file rests on. */
export interface Use {
  files: Set<string>;
  /** The files that ran as code beside the test. */
  loaded: Set<string>;
  hasEscaped: boolean;
}

const lineOf = (name: string): string[] =>
  name.split("/").map((_, depth, ids) => ids.slice(0, depth + 1).join("/"));

/** Runners and compilers scan all source, whoever needs it. That they scan anything else says more. */
const isTelling = (file: string) => isDocumentation(file) || (isOutside(file) && !file.endsWith("/"));

/**
 * Gives each test file what was used by the groups that loaded it and by all that those started. The other groups,
 * such as a runner's main process or a `pretest` script, serve every test file below the nearest group that has any.
 */
export function usesOf(groups: readonly WatchedGroup[], testFiles: ReadonlySet<string>): Map<string, Use> {
  const testsIn = new Map(
    [...groupBy(groups, ({ name }) => name)].map(([name, parts]) => [
      name,
      parts.flatMap(({ loaded }) => loaded.filter((file) => testFiles.has(file))),
    ]),
  );
  const testsBelow = groupBy(
    [...testsIn].flatMap(([name, tests]) =>
      lineOf(name).flatMap((above) => tests.map((test) => ({ above, test }))),
    ),
    ({ above }) => above,
  );

  const uses = new Map<string, Use>();
  function add(test: string, files: readonly string[]): Use {
    const use = uses.get(test) ?? { files: new Set(), loaded: new Set(), hasEscaped: false };
    for (const file of files) use.files.add(file);
    uses.set(test, use);
    return use;
  }
  for (const { name, loaded, read, scanned, hasEscaped } of groups) {
    const line = lineOf(name);
    const owners = new Set(line.flatMap((above) => testsIn.get(above) ?? []));
    for (const test of owners) {
      const use = add(test, [...loaded, ...read, ...scanned]);
      for (const file of loaded) use.loaded.add(file);
      use.hasEscaped ||= hasEscaped;
    }
    if (owners.size > 0) continue;
    const shared = [...loaded, ...read, ...scanned.filter(isTelling)];
    const served = testsBelow.get(line.findLast((above) => testsBelow.has(above)) ?? "") ?? [];
    for (const { test } of served) add(test, shared);
  }
  return uses;
}
