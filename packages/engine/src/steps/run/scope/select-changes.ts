import path from "node:path";
import { reachableFrom, SOURCE_FILE } from "@truegreen/core/project";
import type { SourceReader } from "@truegreen/core/run";
import type { FileChange } from "../../../project/git.js";
import type { Project } from "../../../project/project.js";
import { everything, type Selection } from "./selection.js";
import { isConfiguration, sharedSetup } from "./shared-files.js";

export type Reader = Awaited<ReturnType<SourceReader["open"]>>;

/** Past this share of the suite, a subset saves too little to be worth the doubt. */
const MOST_SELECTED = 0.6;

const stemOf = (file: string) => path.posix.basename(file).split(".")[0];
const folderOf = (file: string) =>
  path.posix.dirname(file).replace(/(^|\/)(__tests__|__snapshots__)(?=\/|$)/g, "") || ".";
const isBeside = (test: string, file: string) =>
  folderOf(test) === folderOf(file) && stemOf(test) === stemOf(file);

/** The tests that the changes can affect, or all of them where that cannot be told. */
export async function selectChanges(
  project: Project,
  open: () => Promise<Reader>,
  suite: { files: readonly string[]; tests: string[] },
  changes: readonly FileChange[],
): Promise<Selection> {
  const { files, tests } = suite;
  const widened = (why: string) => everything(tests, `the whole suite, because ${why}`);
  if (changes.length === 0) return widened("nothing has changed");
  // Whatever imported a moved file by its old path is broken now, and no import leads to that path.
  const changed = changes.flatMap(({ file, from }) => (from ? [file, from] : [file]));
  const configuration = changed.find(isConfiguration);
  if (configuration) return widened(`${configuration} changed`);

  const reader = await open();
  const needs = (file: string) => [...reader.importsOf(file).files, ...reader.importsOf(file).mentioned];
  const shared = sharedSetup(project, files, tests, reader);
  const setup = changed.find((file) => shared.has(file));
  if (setup) return widened(`the shared set-up in ${setup} changed`);

  const reaches = new Map(tests.map((test) => [test, reachableFrom([test], needs)]));
  const reasons = new Map<string, string>();
  const select = (test: string, reason: string) => reasons.set(test, reasons.get(test) ?? reason);
  for (const file of changed.filter((each) => tests.includes(each))) select(file, "changed");
  for (const file of changed) {
    const users = tests.filter((test) => reaches.get(test)?.has(file));
    const neighbours = tests.filter((test) => isBeside(test, file));
    if (users.length === 0 && (neighbours.length === 0 || SOURCE_FILE.test(file))) {
      return widened(`no test can be traced to ${file}`);
    }
    for (const test of users) select(test, `imports ${file}`);
    for (const test of neighbours) select(test, `beside ${file}`);
  }
  if (changed.some((file) => !tests.includes(file))) {
    for (const [test, reached] of reaches) {
      const gap = [...reached].find(
        (file) => reader.importsOf(file).loadsUnknown || reader.importsOf(file).usesPaths,
      );
      if (gap) select(test, `${gap === test ? "it" : gap} may reach any file`);
    }
  }
  if (reasons.size > MOST_SELECTED * tests.length) {
    return widened(`the changes reach ${reasons.size} of ${tests.length} test files`);
  }

  const selected = tests.filter((test) => reasons.has(test));
  const leftOut = tests.filter((test) => !reasons.has(test));
  return {
    ...everything(selected, ""),
    scope: {
      mode: "changes",
      reason: `${selected.length} of ${tests.length} test files, which the changes can affect`,
      targets: [],
      selected: selected.map((file) => ({ file, reason: reasons.get(file) ?? "" })),
      leftOut,
    },
    // Whatever the runner finds and we do not know, such as compiled tests, still runs.
    without: leftOut,
  };
}
