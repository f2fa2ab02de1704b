import { isBugFix, synthesize, writeAdvisory } from "@truegreen/core/internal";
import type {
  Advisory,
  AdvisoryText,
  Lens,
  MasterAdvisory,
  Operation,
  SpecialistAdvisory,
} from "@truegreen/core/internal";
import type { Project } from "../project/project.js";
import { storedPath, storeDocument } from "../project/store.js";
import { writeWhole } from "../project/write-whole.js";
import { refuse } from "../refusal.js";
import { consult } from "../review/consult.js";
import { concernsOf } from "./concerns.js";
import { coverageLens } from "./coverage-lens.js";
import { deepen } from "./deepen.js";
import { gatherEvidence, type AdvisePorts, type Evidence } from "./evidence.js";
import { readHistory } from "./history.js";
import { readNamed } from "./read-named.js";
import { runFactsOf } from "./run-facts.js";
import { scopeOf } from "./scope.js";
import { specialistAdvisory, SPECIALISTS } from "./specialist.js";
import { testabilityLens } from "./testability-lens.js";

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
export async function adviseTests(
  project: Project,
  ports: AdvisePorts,
  request: AdviseRequest,
): Promise<Advisory> {
  const { paths = [], since, lens, from, timeout, signal, onEvent } = request;
  if (lens !== undefined && !Object.hasOwn(SPECIALISTS, lens)) {
    refuse(
      "bad-option",
      `There is no lens named "${lens}".`,
      `Use one of: ${Object.keys(SPECIALISTS).join(", ")}.`,
    );
  }
  if (from && (paths.length > 0 || since !== undefined || lens)) {
    refuse(
      "bad-option",
      "--from joins advisories that are already written.",
      "Leave out paths, --since and --lens.",
    );
  }
  if (from) return masterOf(from.map((name) => ({ name, markdown: readNamed(project, name, "advisory") })));

  const scope = await scopeOf(project, paths, since);
  const most = project.config.advise.specifications;
  const evidence = await gatherEvidence(project, ports, scope, {
    gaps: lens && lens !== "coverage" ? 0 : most,
    timeout,
    signal,
    onEvent,
  });
  const concerns = concernsOf(evidence);
  const run = runFactsOf(evidence);
  const noTests = { audit: "The code in scope has no tests.", failures: "The code in scope has no tests." };
  const findings = {
    coverage: coverageLens(evidence, most, await fixedModules(project, evidence)),
    craft: {
      audit: concerns.map(({ entry }) => entry),
      notApplicable: { specifications: "This lens judges the tests that exist." },
    },
    testability: testabilityLens(evidence, concerns),
  };
  const own = (lens ? [lens] : (Object.keys(findings) as Lens[])).map((name) => {
    const notApplicable = { ...findings[name].notApplicable, ...(evidence.tests.length === 0 && noTests) };
    return specialistAdvisory(name, run, { ...findings[name], notApplicable });
  });

  let advisories: SpecialistAdvisory[] = own;
  if (ports.model && scope.files.length > 0) {
    onEvent?.({ type: "progress", step: "advise", message: `Asking ${ports.model.name}` });
    const consultant = consult(project, ports.model, { signal, timeoutSeconds: timeout });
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
  synthesize(advisories).match(
    (master) => master,
    ({ code, message, hint }) => refuse(code, message, hint),
  );

/** The modules that a bug fix among the commits in question has touched. */
async function fixedModules(project: Project, { scope, subjects }: Evidence): Promise<Set<string>> {
  const modules = new Set(subjects.modules.map(({ file }) => file));
  const commits = scope.since ? await readHistory(project, scope, modules) : [];
  return new Set(commits?.filter(isBugFix).flatMap(({ changes }) => changes.map(({ file }) => file)));
}
