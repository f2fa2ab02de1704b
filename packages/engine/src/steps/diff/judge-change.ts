import { isFirm, type Audit, type Finding } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import {
  evidenceOf,
  findSpecialCases,
  hollowTests,
  joinJudgements,
  judgeOldFailures,
  newWarnings,
  replayOldTests,
  settleFindings,
  type ChangeEvidence,
  type Diff,
  type Judgement,
} from "@truegreen/core/diff";
import { isTestCode } from "@truegreen/core/project";
import type { Proof } from "@truegreen/core/proof";
import { isGreen, type Receipt, type TestResult } from "@truegreen/core/run";
import { compareChange } from "../../change/compare-change.js";
import { readChange } from "../../change/read-change.js";
import { withReplays } from "../../change/replays.js";
import { optionalText } from "../../project/read-text.js";
import { sha256 } from "../../project/tree.js";
import { attempt, refuse } from "../../refusal.js";
import { auditChange } from "./audit-change.js";
import type { Judged } from "./base-policy.js";
import { breakCode, prepareAhead } from "./break-code.js";
import { replayScope } from "./replay-scope.js";

export interface JudgeRequest extends Operation {
  command?: readonly string[];
  breakCode: boolean;
  budget?: number;
  accept?: readonly string[];
  /** On the clock of `performance.now()`. */
  deadline: number;
  /** From `check`: the test files to audit, and a proof of them. */
  paths?: readonly string[];
  proof?: Proof;
}

export interface JudgedChange extends Judgement, Pick<Diff, "brokeCode" | "replays"> {
  /** Of the changed tests. What the base had, or a person accepted, is baselined. Absent where there is no test file. */
  audit?: Audit;
}

/** A replay may take this long, or so many times as long as the run did, before it is taken to hang. */
const [PATIENCE_MS, PATIENCE_IN_RUNS] = [30_000, 5];

/** Judges a change by its run, by replays and by breaking its code. After a red run, only its tests are read. */
export async function judgeChange(
  judged: Judged,
  receipt: Receipt,
  request: JudgeRequest,
): Promise<JudgedChange> {
  const { project, ports, configs } = judged;
  const { signal, onEvent, deadline, paths, budget } = request;
  const command = request.command?.length ? request.command : undefined;
  const created = receipt.files.created.map(({ file }) => file);
  // What the run rewrote, such as a snapshot, is as much a part of the change as what a person did.
  const read =
    receipt.files.changed.length > 0 ? await readChange(project, judged.change.base, created) : judged.change;
  const change = await compareChange(project, ports.changeReader, read, receipt.files.ran);
  const patienceMs = Math.max(PATIENCE_MS, PATIENCE_IN_RUNS * receipt.durationMs);
  const settings = {
    runners: ports.runners,
    command,
    oldCommand: configs.old.command,
    created,
    deadline,
    patienceMs,
  };

  return withReplays(project, change, { ...settings, signal, onEvent }, async (replays) => {
    const limits = () => ({ signal, onEvent, timeout: Math.max(1, (deadline - performance.now()) / 1000) });
    const sides = new Map(change.changes.map(({ file, side }) => [file, side]));
    const servesTests = (file: string) =>
      sides.get(file) === "tests" || isTestCode(file) || change.tests.new.includes(file);
    const evidence = evidenceOf({
      ...change,
      hasNewSurroundings: change.surroundings.length > 0,
      run: receipt,
      testText: (file) => (servesTests(file) ? (optionalText(project, file) ?? "") : ""),
      replay: replays.replay,
    });
    const audited =
      change.tests.new.length > 0
        ? await auditChange(project, ports, change, replays, { paths, receipt, ...limits() })
        : undefined;
    let { proof } = request;
    const parts: Partial<Judgement>[] = [{ findings: audited?.suppressions }];
    let brokeCode = false;
    // A budget is to limit the instrumenting too, so it cannot begin before the budget does.
    const ahead =
      request.breakCode && budget === undefined && isGreen(receipt.status)
        ? prepareAhead({ project, ports, change }, { command, deadline, signal })
        : undefined;

    const replayed = await attempt(async () => {
      if (!isGreen(receipt.status)) return;
      const old = await replayOldTests(evidence, replayScope(judged, change, receipt));
      parts.push(old, { warnings: newWarnings(evidence, receipt, old.replayed) });
      parts.push(
        await judgeOldFailures(evidence, old.failures, voidTests(evidence, await audited?.judge(proof))),
      );
      parts.push({ findings: await findSpecialCases(evidence) });
      if (!request.breakCode || old.blockers.length > 0) return;
      const breaking = {
        project,
        ports,
        change,
        evidence,
        replays,
        replayed: old.replayed,
        prepared: ahead?.prepared,
      };
      const broken = await attempt(() => breakCode(breaking, { command, budget, ...limits() }), signal);
      brokeCode = broken.isOk();
      if (broken.isErr()) {
        const { code, message, hint } = broken.error;
        if (code === "unsupported-runner")
          onEvent?.({ type: "notice", message: `No code was broken. ${message}` });
        else if (code === "no-tests" || code === "refused")
          parts.push({
            warnings: [
              { code: "not-broken", message: `No code was broken. ${message.split("\n")[0] ?? ""}` },
            ],
          });
        else refuse(code, message, hint);
        return;
      }
      parts.push(broken.value);
      proof ??= broken.value.proof;
    }, signal);
    await ahead?.stop();
    if (replayed.isErr()) {
      const { code, message, hint } = replayed.error;
      if (code !== "timeout") refuse(code, message, hint);
      parts.push({ blockers: [{ code, message, hint }] });
    }

    const audit = await audited?.judge(proof);
    const isAccepted = (finding: Finding) =>
      settleFindings(hollowTests({ findings: [finding] }), request.accept ?? [], sha256).some(
        ({ accepted }) => accepted,
      );
    const unread = (audit?.problems ?? []).map(({ file, message }) => {
      return { code: "unjudged-test" as const, message: `It could not be audited: ${message}`, file };
    });
    parts.push({ findings: audit && hollowTests(audit), warnings: unread });
    return {
      ...joinJudgements(parts),
      audit: await audited?.judge(proof, isAccepted),
      brokeCode,
      replays: replays.summaries,
    };
  });
}

/** A test that cannot check what the code does pins nothing, even where it fails on the old code. */
function voidTests(
  { newDeclaration }: ChangeEvidence,
  audit: Audit | undefined,
): (test: TestResult) => boolean {
  const places = (audit?.findings ?? [])
    .filter((finding) => isFirm(finding) && finding.rule === "source-text")
    .flatMap(({ file, tests }) => tests.map(({ line }) => `${line} ${file}`));
  return (test) => places.includes(`${newDeclaration(test)?.line ?? 0} ${test.file}`);
}
