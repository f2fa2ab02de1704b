import { compareText } from "@truegreen/core/text";
import type { ProjectView } from "../context.js";
import type { Remark } from "../remarks/remark.js";
import type { StepResults } from "../remarks/step-results.js";
import { scoreFiles } from "./file-scores.js";
import type { ReportFile } from "./report-data.js";

/** A page much larger than this is slow to open, and too large to attach. */
const SOURCES_LIMIT_MB = 20;

/** The test files, the changed files and those that a remark points to, worst first. */
export function reportFiles(
  project: ProjectView,
  results: StepResults,
  remarks: readonly Remark[],
): ReportFile[] {
  const { receipt, audit, proof, diff } = results;
  // By itself, a diff judges no test file as a whole.
  const scores = scoreFiles(diff && !audit ? {} : results);
  const changes = new Map(diff?.files.map(({ file, ...change }) => [file, change]));
  const named = remarks.flatMap(({ file, diff }) => [file, diff?.file]).filter((file) => file !== undefined);
  const filesOf = (isWanted: (remark: Remark) => boolean) =>
    new Set(remarks.filter(isWanted).map(({ file }) => file));
  const firsts = [
    filesOf(({ group }) => group === "failure"),
    filesOf(({ group, isOfChange = false }) => isOfChange && group !== "accepted"),
    scores,
  ];
  const rankOf = (path: string) => [...firsts, { has: () => true }].findIndex((files) => files.has(path));
  const percentOf = (path: string) => scores.get(path)?.percent ?? 100;
  const paths = [...new Set([...scores.keys(), ...changes.keys(), ...named])].sort(
    (a, b) => rankOf(a) - rankOf(b) || percentOf(a) - percentOf(b) || compareText(a, b),
  );

  const digests = Object.assign({}, ...[diff, proof, audit, receipt].map(digestsOf)) as Digests;
  let room = SOURCES_LIMIT_MB * 1024 * 1024;
  return paths.map((path) => {
    const { text = "", tone = "idle", segments = [] } = scores.get(path) ?? {};
    const change = changes.get(path);
    const file = { path, segments, change, score: text ? { text, tone } : undefined };
    if (change?.kind === "deleted") return file;
    if (room <= 0)
      return { ...file, withheld: `The report holds ${SOURCES_LIMIT_MB} MB of worse files already.` };
    const content = project.readSource(path, digests[path]);
    room -= "source" in content ? content.source.length : 0;
    return { ...file, ...content };
  });
}

type Digests = Partial<Record<string, string>>;

const digestsOf = (document?: { kind: string; sourceDigests?: Digests }) => document?.sourceDigests;
