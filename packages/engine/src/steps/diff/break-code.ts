import {
  filesOf,
  isRunning,
  passesBefore,
  reducedTests,
  untestedChanges,
  weakenedByBreaks,
  type ChangeEvidence,
  type Judgement,
  type Replay,
} from "@truegreen/core/diff";
import type { Proof } from "@truegreen/core/proof";
import { someOf, sorted } from "@truegreen/core/text";
import type { ComparedChange } from "../../change/compare-change.js";
import type { Replays } from "../../change/replays.js";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { projectRoles } from "../../project/test-files.js";
import { readTree } from "../../project/tree.js";
import { prepareProof, type Prepared } from "../prove/prepare.js";
import { proveTests } from "../prove/prove-tests.js";
import type { ProveRequest } from "../prove/request.js";
import { seenUses } from "../run/scope/seen-uses.js";

interface Breaking {
  project: Project;
  ports: Ports;
  change: ComparedChange;
  evidence: ChangeEvidence;
  replays: Replays;
  /** The old tests on the new code. */
  replayed: Replay;
  prepared?: Promise<Prepared>;
}

/** Begins to instrument the project while the replays run. The result is of use until `stop` is called. */
export function prepareAhead(
  { project, ports, change }: Pick<Breaking, "project" | "ports" | "change">,
  { signal, ...request }: Parameters<typeof prepareProof>[2],
): Pick<Breaking, "prepared"> & { stop(): Promise<unknown> } {
  const stopping = new AbortController();
  const hasWork = change.matching.touched.length > 0 || change.comparison.functions().length > 0;
  const prepared = hasWork
    ? prepareProof(project, ports.instrumenter, {
        ...request,
        signal: AbortSignal.any([stopping.signal, ...(signal ? [signal] : [])]),
      })
    : undefined;
  // Its errors are for the proof that awaits it.
  const settled = Promise.allSettled([prepared]);
  return {
    prepared,
    stop() {
      stopping.abort();
      return settled;
    },
  };
}

/** Breaks the changed expressions, and whatever the tests that lost something used to notice. */
export async function breakCode(
  { project, ports, change, evidence, replays, replayed, prepared }: Breaking,
  request: Pick<ProveRequest, "budget" | "timeout" | "command" | "signal" | "onEvent">,
): Promise<Partial<Judgement> & { proof?: Proof }> {
  const { comparison, matching, now } = evidence;
  const started = performance.now();
  const roleOf = projectRoles(project);
  const functions = comparison.functions().filter(({ file }) => roleOf(file) === "product");
  const ran = filesOf(now.facts.tests);
  const tests = matching.touched.filter((test) => isRunning(test) && ran.includes(test.file));

  const reduced = reducedTests(evidence, replayed);
  const sample = { paths: filesOf(reduced), sample: { lines: reduced.map(({ line }) => line) } };
  const before =
    reduced.length > 0
      ? await proveTests(await replays.copyOf({ tests: "old", code: "new" }), ports, {
          ...request,
          ...sample,
        })
      : { mutants: [] };
  const caught = before.mutants.filter(({ status }) => status === "killed");
  const subjects = new Set(caught.map(({ file }) => file));
  const watchers = change.tests.new.filter((file) =>
    [...subjects].some((one) => comparison.reach(file).has(one)),
  );

  const code = functions.flatMap(({ file, expressions }) => expressions.map((range) => ({ file, ...range })));
  const broken = [...subjects, ...code.map(({ file }) => file)];
  const files = sorted([...filesOf(tests), ...watchers, ...mayRun(project, change, ran, sorted(broken))]);
  if (files.length === 0 && code.length === 0) return {};
  const budget = request.budget && Math.max(1, request.budget - (performance.now() - started) / 1000);
  const focus = { files, tests, code, mutants: caught };
  const proof = await proveTests(project, ports, { ...request, budget, mutants: true, focus, prepared });

  const [left] = proof.unfinished;
  const message = `Not all code could be broken for ${someOf(filesOf(proof.unfinished))}. ${left?.reason.split("\n")[0] ?? ""}`;
  return {
    proof,
    findings: [
      ...untestedChanges(functions, proof.mutants),
      ...(await passesBefore(evidence, proof.mutants)),
      ...weakenedByBreaks(evidence, reduced, before, proof),
    ],
    warnings: left ? [{ code: "not-broken", message }] : [],
  };
}

/** Of the test files that have just run, all but those that neither import any of `sources` nor were seen to load one. */
function mayRun(
  project: Project,
  change: ComparedChange,
  ran: readonly string[],
  sources: readonly string[],
) {
  const seen = seenUses(project, readTree(project.root, change.files.new));
  return ran.filter((test) => {
    const use = seen.get(test);
    const mayLoad = (file: string) =>
      use?.standing !== "whole" || use.files.has(file) || change.comparison.reach(test).has(file);
    return sources.some(mayLoad);
  });
}
