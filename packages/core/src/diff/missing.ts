import type { Failure } from "../run/receipt.js";
import { MISSING_EXPORT, type ChangedText, type TestOutline, type Version } from "./change-reader.js";

const NO_MODULE =
  /Cannot find (module|package)|Failed to (resolve|load) |ERR_PACKAGE_PATH_NOT_EXPORTED|ENOENT|Could not locate module/;
const NO_PACKAGE =
  /Cannot find (module|package) ['"](?![./]|[A-Z]:)|Failed to resolve import "(?![./]|[@~#]\/)/;
const NO_VALUE = /\bundefined\b|is not a (function|constructor)|have (own )?property|toHaveProperty/;

const stemOf = (file: string) => /([^/]+?)(\/index)?(\.\w+)?$/.exec(file)?.[1] ?? file;

/** Whether a test of one version fails on the other's code only because a module, an export or a member is not there. */
export function failsOnMissing(
  { message, actual = "" }: Failure,
  test: TestOutline | undefined,
  version: Version,
  { changes, hasNewSurroundings }: { changes: readonly ChangedText[]; hasNewSurroundings: boolean },
): boolean {
  const said = `${message}\n${actual}`;
  const { imports = [], members = [] } = test?.missing ?? {};
  if (said.includes(MISSING_EXPORT) || imports.length > 0) return true;
  if (members.length > 0 && NO_VALUE.test(said)) return true;
  if (hasNewSurroundings && NO_PACKAGE.test(message)) return true;
  const absent = changes
    .filter(({ side, kind, file, from }) => {
      return side === "code" && (from !== file || kind === (version === "old" ? "deleted" : "added"));
    })
    .map(({ file, from }) => stemOf(version === "old" ? from : file));
  return NO_MODULE.test(message) && absent.some((stem) => message.includes(stem));
}

const NOT_ON_DOUBLE = /([\w$]+)\)? is not a (?:function|constructor)|No "([\w$]+)" export is defined/;

/** Whether the new code calls something that an old test's double lacks, and that a new test's double has. */
export function failsOnDouble({ message }: Failure, changes: readonly ChangedText[]): boolean {
  const name = NOT_ON_DOUBLE.exec(message)?.slice(1).join("");
  if (name === undefined) return false;
  const countIn = (text = "") => text.split(/[^\w$]+/).filter((word) => word === name).length;
  const isGainedBy = (side: ChangedText["side"]) =>
    changes.some((change) => change.side === side && countIn(change.after) > countIn(change.before));
  return isGainedBy("code") && isGainedBy("tests");
}

const OTHER_MODULE_SYSTEM =
  /is not defined in ES module scope|require\(\) (of ES Module|cannot be used on an ESM graph)|Cannot use import statement outside a module|Unexpected token 'export'/;

/** Whether a file does not load because CommonJS has met an ES module, as when a package goes over to the other. */
export const failsOnModuleSystem = ({ of, message }: Failure): boolean =>
  of === "file" && OTHER_MODULE_SYSTEM.test(message);
