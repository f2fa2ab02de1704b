import { existsSync } from "node:fs";
import path from "node:path";
import { baselineOf, baselineSchema, type Audit, type Baseline } from "@truegreen/core/audit";
import type { Project } from "../../project/project.js";
import { readDocument } from "../../project/store.js";
import { writeWhole } from "../../project/write-whole.js";

export const DEFAULT_FILE = "truegreen.baseline.json";

/** The named or configured baseline, which must exist, or else the default one, which need not. */
export function readBaseline(project: Project, named: string | false | undefined): Baseline | undefined {
  const chosen = named ?? project.config.baseline;
  if (chosen === false) return undefined;
  const file = path.resolve(project.root, chosen ?? DEFAULT_FILE);
  return chosen === undefined && !existsSync(file)
    ? undefined
    : readDocument(file, "baseline", baselineSchema);
}

/** Accepts an audit's findings. Entries for the files and rules that it did not judge are kept. */
export function updateBaseline(project: Project, named: string | false | undefined, audit: Audit) {
  const name = named || project.config.baseline || DEFAULT_FILE;
  const file = path.resolve(project.root, name);
  const earlier = existsSync(file) ? readDocument(file, "baseline", baselineSchema).entries : [];
  const unjudged = new Set(audit.problems.map((problem) => problem.file));
  const judged = new Set(audit.files.map((entry) => entry.file).filter((entry) => !unjudged.has(entry)));
  const applied = new Set(audit.rules.map((rule) => rule.name));
  const kept = earlier.filter(
    (entry) =>
      !(judged.has(entry.file) && applied.has(entry.rule)) && existsSync(path.join(project.root, entry.file)),
  );
  const findings = audit.findings.filter((finding) => judged.has(finding.file));
  const baseline = baselineOf({ findings, baselined: [] }, kept);
  writeWhole(file, `${JSON.stringify(baseline, null, 2)}\n`);
  return { name, baseline };
}
