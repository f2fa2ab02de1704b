import * as z from "zod";
import { header, projectPath } from "../contract/document.js";
import { compareText, groupBy } from "../text/lists.js";
import type { Audit } from "./audit.js";
import { isFirm, type Finding } from "./finding.js";

const entrySchema = z.object({
  file: projectPath,
  rule: z.string(),
  /** The title of the test that the finding undermines; empty where it undermines none. */
  test: z.string(),
  /** The finding's evidence, without what a formatter would change. It holds no line number. */
  fingerprint: z.string(),
});
type Entry = z.infer<typeof entrySchema>;

/** The findings that a team has accepted for now: one entry for each finding and each test that it touches. */
export const baselineSchema = z.object({ ...header("baseline"), entries: z.array(entrySchema) });
export type Baseline = z.infer<typeof baselineSchema>;

const FINGERPRINT_LENGTH = 120;

function entriesOf({ file, rule, tests, evidence }: Finding): Entry[] {
  const fingerprint = evidence.replace(/[\s"'`;,()]/g, "").slice(0, FINGERPRINT_LENGTH);
  const titles = tests.length > 0 ? tests.map(({ name }) => name) : [""];
  return titles.map((test) => ({ file, rule, test, fingerprint }));
}

const placeOf = ({ file, rule, test }: Entry) => [file, rule, test].join("\0");
const keyOf = (entry: Entry) => `${placeOf(entry)}\0${entry.fingerprint}`;

/** A baseline that accepts every firm finding of an audit, beside the entries that are to be kept. */
export function baselineOf(
  audit: Pick<Audit, "findings" | "baselined">,
  kept: readonly Entry[] = [],
): Baseline {
  const accepted = [...audit.findings.filter(isFirm), ...audit.baselined].flatMap(entriesOf);
  const entries = [...kept, ...accepted].sort((a, b) => compareText(keyOf(a), keyOf(b)));
  return { schemaVersion: 1, kind: "baseline", entries };
}

/** Splits one file's findings by its baseline entries. An entry accepts one occurrence, so a pasted copy is new. */
export function applyBaseline(
  findings: readonly Finding[],
  entries: readonly Entry[],
): Pick<Audit, "findings" | "baselined"> & { unmatched: Entry[] } {
  const unmatched = groupBy(entries, placeOf);
  const take = (wanted: Entry) => takeMatch(unmatched.get(placeOf(wanted)) ?? [], wanted.fingerprint);
  const standing: Finding[] = [];
  const baselined: Finding[] = [];
  for (const finding of findings) {
    const accepted = isFirm(finding) ? entriesOf(finding).map(take) : [];
    const part = (isAccepted: boolean) => ({
      ...finding,
      tests: finding.tests.filter((_, position) => Boolean(accepted[position]) === isAccepted),
    });
    if (accepted.some(Boolean)) baselined.push(part(true));
    if (accepted.length === 0 || !accepted.every(Boolean)) standing.push(part(false));
  }
  return { findings: standing, baselined, unmatched: [...unmatched.values()].flat() };
}

/** Evidence may be a statement's first line only, so wrapping or unwrapping it leaves one fingerprint the start of the other. */
function takeMatch(candidates: Entry[], wanted: string): boolean {
  const exact = candidates.findIndex(({ fingerprint }) => fingerprint === wanted);
  const near = candidates.findIndex(
    ({ fingerprint }) => fingerprint.startsWith(wanted) || wanted.startsWith(fingerprint),
  );
  const position = exact >= 0 ? exact : near;
  if (position >= 0) candidates.splice(position, 1);
  return position >= 0;
}
