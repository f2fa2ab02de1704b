import { changesCode, type ReplayScope } from "@truegreen/core/diff";
import { isWithin } from "@truegreen/core/project";
import type { Receipt } from "@truegreen/core/run";
import type { ComparedChange } from "../../change/compare-change.js";
import { differsIn, isManifest } from "../../change/manifest-parts.js";
import { isRunnerSettings, isSnapshot } from "../../change/sides.js";
import type { Judged } from "./base-policy.js";

/** These give each test file a process or a realm of its own, so that a new file cannot tamper with the others. */
const ISOLATING = ["jest", "vitest", "node", "playwright", "ava"];

export const hasNewCommand = ({ configs }: Judged): boolean =>
  JSON.stringify(configs.old.command) !== JSON.stringify(configs.new.command);

/** The old test files that might not do on the new code what the run has shown. */
export function replayScope(judged: Judged, change: ComparedChange, receipt: Receipt): ReplayScope {
  const { changes, tests, touchedFiles, matching, comparison } = change;
  const hasNewSettings =
    hasNewCommand(judged) ||
    changes.some((one) => isRunnerSettings(one.file) || (isManifest(one.file) && differsIn("settings", one)));
  const isTest = (file: string) => tests.new.includes(file) || tests.old.includes(file);
  const ofTests = changes.filter(({ side }) => side === "tests");
  const isLoadedByTests = (file: string) => touchedFiles.some((test) => comparison.reach(test).has(file));
  const isolates = receipt.runners.every(({ name }) => ISOLATING.includes(name));
  const mayBearOnAll = ofTests.some(({ file, kind }) => {
    if (isTest(file)) return !isolates && changesCode(change);
    return !isSnapshot(file) && (kind !== "added" || !isLoadedByTests(file) || !isolates);
  });
  // A runner that reports other files than ours runs compiled tests.
  const runsUnknown =
    ofTests.length > 0 && receipt.files.ran.some((file) => !change.files.new.includes(file));
  const isOpenEnded = hasNewSettings || mayBearOnAll || runsUnknown;

  const { mode, targets, leftOut } = receipt.scope;
  const unreached = new Set(leftOut.filter((file) => !receipt.files.notRun.includes(file)));
  const changed = new Set(ofTests.map(({ from }) => from));
  const isNamed = (file: string) =>
    mode !== "targets" || targets.length === 0 || targets.some((target) => isWithin(file, target));
  const files = tests.old.filter((file) => {
    const now = matching.pathNow(file);
    return (
      isNamed(now) && !unreached.has(now) && (isOpenEnded || changed.has(file) || touchedFiles.includes(now))
    );
  });
  return { files, isOpenEnded, hasNewSettings };
}
