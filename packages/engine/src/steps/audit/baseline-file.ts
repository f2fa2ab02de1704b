import { existsSync } from "node:fs";
import path from "node:path";
import { baselineOf, baselineSchema, type Audit, type Baseline } from "@truegreen/core/audit";
import { attempt, differenceBy } from "es-toolkit";
import type { Project } from "../../project/project.js";
import { readText } from "../../project/read-text.js";
import { DOCUMENT_LIMIT_MB, readDocument } from "../../project/store.js";
import { writeWhole } from "../../project/write-whole.js";
import { refuse } from "../../refusal.js";

export const DEFAULT_FILE = "truegreen.baseline.json";
/** What git leaves where two branches disagree: our lines, maybe those of the base, and theirs. */
const CONFLICT = /^<{7} .*\r?\n([^]*?)(?:^\|{7} [^]*?)?^={7}\r?\n([^]*?)^>{7} .*/gm;

/** The named or configured baseline, which must exist, or else the default one, which need not. */
export function readBaseline(project: Project, named: string | false | undefined): Baseline | undefined {
  const chosen = named ?? project.config.baseline;
  if (chosen === false) return undefined;
  const file = path.resolve(project.root, chosen ?? DEFAULT_FILE);
  if (chosen === undefined && !existsSync(file)) return undefined;
  if (sidesOfConflict(file).length > 0) {
    refuse(
      "damaged-document",
      `${file} holds a merge conflict.`,
      "Make it again: audit with --update-baseline.",
    );
  }
  return readDocument(file, "baseline", baselineSchema);
}

/** The file as each branch had it. Empty where it holds no conflict. */
function sidesOfConflict(file: string): string[] {
  const text = existsSync(file) ? readText(file, DOCUMENT_LIMIT_MB) : "";
  return text.search(CONFLICT) < 0 ? [] : ["$1", "$2"].map((side) => text.replace(CONFLICT, side));
}

/** What the baseline accepts so far. After a conflict, that is all that either branch accepted. */
function earlierEntries(file: string): Baseline["entries"] {
  const sides = sidesOfConflict(file);
  if (sides.length === 0)
    return existsSync(file) ? readDocument(file, "baseline", baselineSchema).entries : [];
  const [ours = [], theirs = []] = sides.map((side) => {
    const [, json] = attempt((): unknown => JSON.parse(side));
    return baselineSchema.safeParse(json).data?.entries ?? [];
  });
  return [...ours, ...differenceBy(theirs, ours, (entry) => JSON.stringify(entry))];
}

/** Accepts an audit's findings. Entries for the files and rules that it did not judge are kept. */
export function updateBaseline(project: Project, named: string | false | undefined, audit: Audit) {
  const name = named || project.config.baseline || DEFAULT_FILE;
  const file = path.resolve(project.root, name);
  const earlier = earlierEntries(file);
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
