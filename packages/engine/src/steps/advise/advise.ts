import {
  isBugFix,
  specialistAdvisories,
  SPECIALISTS,
  synthesize,
  writeAdvisory,
  type AdviceFacts,
  type Advisory,
  type AdvisoryText,
  type Lens,
  type MasterAdvisory,
  type SpecialistAdvisory,
} from "@truegreen/core/advisory";
import type { Operation } from "@truegreen/core/contract";
import { consult } from "../../models/consult.js";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { storeDocument, storedPath } from "../../project/store.js";
import { writeWhole } from "../../project/write-whole.js";
import { checkName, orRefuse, refuse } from "../../refusal.js";
import { deepen } from "./deepen.js";
import { gatherAdviceFacts } from "./gather-facts.js";
import { readHistory } from "./history.js";
import { readNamed } from "./read-named.js";
import { scopeOf } from "./scope.js";

/** What both kinds of advice take. */
export interface AdviceRequest extends Operation {
  /** Source files, test files or folders. Default: the whole project. */
  paths?: readonly string[];
  /** A git ref: only what changed since. */
  since?: string;
  /** Seconds, for the test run, the audit and each model call. */
  timeout?: number;
  /** False leaves the configured model out. */
  models?: boolean;
}

export interface AdviseRequest extends AdviceRequest {
  /** Give this specialist's own advisory, in place of the master plan. */
  lens?: Lens;
  /** Markdown files of specialists' advisories. They are joined, and nothing is run or analysed. */
  from?: readonly string[];
}

/** The advise step: three lenses read the same evidence, and their advisories become one plan. */
export async function adviseTests(project: Project, ports: Ports, request: AdviseRequest): Promise<Advisory> {
  const { paths = [], since, lens, from, timeout, signal, onEvent } = request;
  if (lens !== undefined) checkName("lens", lens, Object.keys(SPECIALISTS));
  if (from && (paths.length > 0 || since !== undefined || lens)) {
    refuse(
      "bad-option",
      "--from joins advisories that are already written.",
      "Leave out paths, --since and --lens.",
    );
  }
  if (from) return masterOf(from.map((name) => ({ name, markdown: readNamed(project, name, "advisory") })));

  const model = request.models === false ? undefined : ports.models.forStage("advice");
  const scope = await scopeOf(project, paths, since);
  const most = project.config.advise.specifications;
  const evidence = await gatherAdviceFacts(project, ports, scope, {
    gaps: lens && lens !== "coverage" ? 0 : most,
    timeout,
    signal,
    onEvent,
  });
  const own = specialistAdvisories(evidence, { lens, most, fixed: await fixedModules(project, evidence) });
  let advisories: SpecialistAdvisory[] = own;
  if (model && scope.files.length > 0) {
    onEvent?.({ type: "progress", step: "advise", message: `Asking ${model.name}` });
    const consultant = consult(project, model, { signal, timeoutSeconds: timeout });
    const deeper = await Promise.all(own.map((advisory) => deepen(project, consultant, evidence, advisory)));
    advisories = own.flatMap((advisory, at) => {
      const added = deeper[at] ?? [];
      if (typeof added !== "string") return [advisory, added].flat();
      const incomplete = [advisory.status.incomplete, added].join(" ").trim();
      return { ...advisory, status: { ...advisory.status, incomplete } };
    });
  }
  const [only, ...others] = advisories;
  const advisory = project.secrets.maskAll(only && others.length === 0 ? only : masterOf(advisories));
  storeDocument(project, "advisory.json", advisory);
  writeWhole(storedPath(project, "advisory.md"), writeAdvisory(advisory));
  return advisory;
}

const masterOf = (advisories: readonly (Advisory | AdvisoryText)[]): MasterAdvisory =>
  orRefuse(synthesize(advisories));

/** The modules that a bug fix among the commits in question has touched. */
async function fixedModules(project: Project, { scope, subjects }: AdviceFacts): Promise<Set<string>> {
  const modules = new Set(subjects.modules.map(({ file }) => file));
  const commits = scope.since ? await readHistory(project, scope, modules) : [];
  return new Set(commits?.filter(isBugFix).flatMap(({ changes }) => changes.map(({ file }) => file)));
}
