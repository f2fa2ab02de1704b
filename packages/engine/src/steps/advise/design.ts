import {
  judgeArchitecture,
  judgeShape,
  layeredTests,
  narrowed,
  placeFeature,
  profileOf,
  runFactsOf,
  suiteSmells,
  type Design,
  type Feature,
} from "@truegreen/core/advisory";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import type { AdviceRequest } from "./advise.js";
import { gatherAdviceFacts } from "./gather-facts.js";
import { readHistory } from "./history.js";
import { FEATURE_FILE, readFeature } from "./read-feature.js";
import { scopeOf } from "./scope.js";

export interface DesignRequest extends AdviceRequest {
  /** A feature to place, or the path of its YAML or prose. With no `paths`, the suite is then left out. */
  feature?: Feature | string;
}

/** The suite's shape and smells, and where a feature's tests belong. */
export async function adviseDesign(project: Project, ports: Ports, request: DesignRequest): Promise<Design> {
  const { since, timeout, signal, onEvent } = request;
  const given = request.feature ?? request.paths?.find((path) => FEATURE_FILE.test(path));
  const paths = request.paths?.filter((path) => path !== given) ?? [];
  const model = request.models === false ? undefined : ports.models.forStage("advice");
  const feature = given && (await readFeature(project, given, model, { signal, timeoutSeconds: timeout }));
  const placement = feature ? placeFeature(feature) : undefined;
  const header = { schemaVersion: 1, kind: "design" } as const;
  if (placement && paths.length === 0 && since === undefined) {
    return { ...header, target: placement.feature, placement, notes: [] };
  }

  const scope = await scopeOf(project, paths, since);
  const evidence = await gatherAdviceFacts(project, ports, scope, { gaps: 0, timeout, signal, onEvent });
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
