import {
  byFile,
  isFirm,
  judgeArchitecture,
  judgeShape,
  placeFeature,
  suiteSmells,
} from "@truegreen/core/internal";
import type { CodeProfile, Design, Feature, LayeredTest } from "@truegreen/core/internal";
import type { Project } from "../project/project.js";
import type { AdviceRequest } from "./advise.js";
import { gatherEvidence, type AdvisePorts, type Evidence } from "./evidence.js";
import { readHistory } from "./history.js";
import { FEATURE_FILE, readFeature } from "./read-feature.js";
import { runFactsOf } from "./run-facts.js";
import { scopeOf } from "./scope.js";

export interface DesignRequest extends AdviceRequest {
  /** A feature to place, or the path of its YAML or prose. With no `paths`, the suite is then left out. */
  feature?: Feature | string;
}

const PAGE = /\.(html?|mdx?|astro|njk|liquid)$/;

/** The suite's shape and smells, and where a feature's tests belong. */
export async function adviseDesign(
  project: Project,
  ports: AdvisePorts,
  request: DesignRequest,
): Promise<Design> {
  const { since, timeout, signal, onEvent } = request;
  const given = request.feature ?? request.paths?.find((path) => FEATURE_FILE.test(path));
  const paths = request.paths?.filter((path) => path !== given) ?? [];
  const feature =
    given && (await readFeature(project, given, ports.model, { signal, timeoutSeconds: timeout }));
  const placement = feature ? placeFeature(feature) : undefined;
  const header = { schemaVersion: 1, kind: "design" } as const;
  if (placement && paths.length === 0 && since === undefined) {
    return { ...header, target: placement.feature, placement, notes: [] };
  }

  const scope = await scopeOf(project, paths, since);
  const evidence = await gatherEvidence(project, ports, scope, { gaps: 0, timeout, signal, onEvent });
  const history = await readHistory(
    project,
    scope,
    new Set(evidence.subjects.modules.map(({ file }) => file)),
  );
  const kind = project.config.advise.architecture;
  const architecture = kind
    ? { kind, signal: `the configuration says that the code is ${kind}` }
    : judgeArchitecture(profileOf(evidence));
  const suite = {
    ...judgeShape(layeredTests(evidence), architecture),
    smells: suiteSmells({ history, ...narrowed(evidence) }),
  };
  const notes = [
    ...(history
      ? []
      : ["There is no git history, so missed bugs, untested growth and churn were not judged."]),
    ...(evidence.proof ? [] : ["Run `truegreen prove` first to see which tests pass on broken code."]),
  ];
  const { incomplete } = runFactsOf(evidence).status;
  return project.secrets.maskAll({ ...header, target: scope.target, suite, placement, incomplete, notes });
}

function profileOf({ subjects, scope }: Evidence): CodeProfile {
  const sum = (role: "logic" | "orchestration" | "glue") =>
    subjects.modules.reduce((total, { functions }) => total + functions[role], 0);
  const content = scope.isWhole ? scope.projectFiles.filter((file) => PAGE.test(file)).length : 0;
  return { logic: sum("logic"), orchestration: sum("orchestration"), glue: sum("glue"), content };
}

/** Each test as it is written. The rows of a table count once, and their times are added. */
function layeredTests({ audit, receipt }: Evidence): LayeredTest[] {
  const results = byFile(
    receipt?.tests.filter(({ status }) => status === "passed" || status === "failed") ?? [],
  );
  const slow = byFile(
    audit?.findings.filter((finding) => finding.rule === "slow-test" && isFirm(finding)) ?? [],
  );
  return (audit?.files ?? []).flatMap(({ file, tests }) =>
    tests.map(({ line, endLine, name, layer }) => {
      const runs =
        results
          .get(file)
          ?.filter((run) => (run.line ? line <= run.line && run.line <= endLine : run.name === name)) ?? [];
      const durationMs = runs.length > 0 ? runs.reduce((total, run) => total + run.durationMs, 0) : undefined;
      const realIo = slow.get(file)?.some((finding) => finding.tests.some((test) => test.line === line));
      return { file, line, name, layer, durationMs, realIo };
    }),
  );
}

/** The receipt and the proof, without what they say of tests outside the scope. */
function narrowed({ receipt, proof, scope, tests }: Evidence) {
  const own = <Entry extends { file?: string }>(entries: readonly Entry[]) =>
    entries.filter(({ file }) => scope.isWhole || (file !== undefined && tests.includes(file)));
  // Where nothing could run, every file is among those not run, and none of them is lost.
  const notRun =
    receipt?.status === "BLOCKED" ? [] : own(receipt?.files.notRun.map((file) => ({ file })) ?? []);
  return {
    proof: proof && { tests: own(proof.tests) },
    receipt: receipt && {
      tests: own(receipt.tests),
      failures: own(receipt.failures),
      weakening: own(receipt.weakening),
      files: { ...receipt.files, notRun: notRun.map(({ file }) => file) },
    },
  };
}
