import path from "node:path";
import { isDocumentation, isOutside, isWithin, reachableFrom, SOURCE_FILE } from "@truegreen/core/project";
import type { FileChange } from "../../../project/git.js";
import type { Packages } from "./packages.js";
import type { SeenUse } from "./seen-uses.js";
import type { Reader } from "./selection.js";
import { isConfiguration, type PackageSettings } from "./shared-files.js";

/** All that is known of what the tests depend on. */
export interface Dependencies {
  tests: readonly string[];
  packages: Packages;
  settings: ReadonlyMap<string, PackageSettings>;
  seen: ReadonlyMap<string, SeenUse>;
  reader: Reader;
  textOf: (file: string) => string;
  /** Whether a file holds tests, even those of another command. */
  isTestFile: (file: string) => boolean;
}

const stemOf = (file: string) => path.posix.basename(file).split(".")[0];
const folderOf = (file: string) =>
  path.posix.dirname(file).replace(/(^|\/)(__tests__|__snapshots__)(?=\/|$)/g, "") || ".";
const isBeside = (test: string, file: string) =>
  folderOf(test) === folderOf(file) && stemOf(test) === stemOf(file);

/** The test files that some changes can affect, each with the first reason that was found. */
export function affectedTests(known: Dependencies, changes: readonly FileChange[]): Map<string, string> {
  const { tests, packages, settings, seen, reader } = known;
  const { ownerOf, mayUse } = packages;
  const needs = (file: string) => [...reader.importsOf(file).files, ...reader.importsOf(file).mentioned];
  const reaches = new Map(tests.map((test) => [test, reachableFrom([test], needs)]));
  const reasons = new Map<string, string>();
  const select = (some: readonly string[], reason: string) => {
    for (const test of some) if (!reasons.has(test)) reasons.set(test, reason);
  };
  const usersOfPackage = (folder: string) =>
    tests.filter(
      (test) =>
        mayUse(ownerOf(test), folder) ||
        [...(reaches.get(test) ?? []), ...(seen.get(test)?.files ?? [])].some((file) =>
          isWithin(file, folder),
        ),
    );

  select(
    changes.map(({ file }) => file).filter((file) => reaches.has(file)),
    "changed",
  );
  for (const { file, kind } of changes) {
    if (isConfiguration(file)) select(usersOfPackage(ownerOf(file)), `${file} changed`);
    const sharing = [...settings].filter(([, { shared }]) => shared.has(file)).map(([folder]) => folder);
    const setUp = tests.filter((test) => sharing.some((folder) => isWithin(test, folder)));
    const importers = tests.filter((test) => reaches.get(test)?.has(file));
    const users = tests.filter((test) => seen.get(test)?.files.has(file));
    const neighbours = tests.filter((test) => isBeside(test, file));
    select(setUp, `the shared set-up in ${file} changed`);
    select(importers, `imports ${file}`);
    select(users, `used ${file} when it last ran`);
    select(neighbours, `beside ${file}`);
    if (kind !== "modified") {
      const listed = [
        ...reachableFrom([file], (one) => (one.endsWith("..") ? [] : [path.posix.dirname(one)])),
      ];
      const listers = tests.filter((test) =>
        listed.some((folder) => seen.get(test)?.files.has(`${folder}/`)),
      );
      select(listers, `listed the folder of ${file} when it last ran`);
    }

    const isTraced = [setUp, importers, users, SOURCE_FILE.test(file) ? [] : neighbours].flat().length > 0;
    const isInert = isDocumentation(file) || (kind !== "deleted" && known.isTestFile(file));
    if (!isTraced && !isInert && !isOutside(file))
      select(usersOfPackage(ownerOf(file)), `no test can be traced to ${file}`);
  }

  for (const [test, reached] of reaches) {
    const unseen = seen.get(test)?.changedUnseen;
    const reason = unseen
      ? `${unseen} has changed since it last ran`
      : !reasons.has(test) && doubtOf(known, test, reached, changes);
    if (reason) select([test], reason);
  }
  return reasons;
}

/** Why a test may depend on a change that nothing leads to. Where its last run was seen whole, there is no doubt. */
function doubtOf(
  known: Dependencies,
  test: string,
  reached: ReadonlySet<string>,
  changes: readonly FileChange[],
) {
  const { packages, settings, seen, reader, textOf } = known;
  const standing = seen.get(test)?.standing;
  if (standing === "whole") return undefined;
  const own = packages.ownerOf(test);
  const [ownSettings, rootSettings] = [settings.get(own), settings.get(".")];
  // A set-up file may read what it likes on the test's behalf, but a configuration only names paths.
  const setUp = [...(ownSettings?.shared ?? [])].filter((file) => !isConfiguration(file));
  const gaps = [...reached, ...setUp].filter((file) => {
    const { loadsUnknown, usesPaths } = reader.importsOf(file);
    return loadsUnknown || usesPaths;
  });
  const subject = gaps[0] === undefined || gaps[0] === test ? "it" : gaps[0];
  const names = (word: string) =>
    [...reached, ...setUp].some((file) => new RegExp(`["'\`/]${escaped(word)}["'\`/]`).test(textOf(file)));

  for (const { file } of changes) {
    if (isOutside(file) && !isDocumentation(file)) return `${file} changed, outside the project`;
    const owner = packages.ownerOf(file);
    const isNear = packages.mayUse(own, owner);
    // Nothing imports a document or a test file by accident, so the test must look for its kind.
    const isInert = isDocumentation(file) || known.isTestFile(file);
    const kind = path.posix.basename(file).replace(/^[^.]+(?=\.)/, "");
    const mayOpen = isInert
      ? gaps.some((gap) => reader.importsOf(gap).searches) ||
        (gaps.length > 0 &&
          [...reached].some((one) => new RegExp(`${escaped(kind)}["'\`]`).test(textOf(one))))
      : gaps.length > 0 || standing === "partial";
    if (mayOpen && (isNear || owner.split("/").some(names) || gaps.some((gap) => climbsOut(known, gap))))
      return `${subject} may reach any file`;
    const redirects = [ownSettings, rootSettings].some(
      (one) => one?.redirectsImports && (isNear || one.looksOutside),
    );
    if (redirects && !isInert) return "the runner's settings redirect imports";
  }
  return undefined;
}

/** Whether some line of a file goes up more folders than lie between it and the top of its package. */
function climbsOut({ packages, textOf }: Dependencies, file: string): boolean {
  const depth = path.posix.relative(packages.ownerOf(file), file).split("/").length - 1;
  return textOf(file)
    .split("\n")
    .some((line) => (line.match(/["'`/]\.\.(?=["'`/])/g)?.length ?? 0) > depth);
}

const escaped = (text: string) => text.replace(/\W/g, "\\$&");
