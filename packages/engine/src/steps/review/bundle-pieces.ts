import { fullTitle } from "@truegreen/core/project";
import type { Bundle } from "@truegreen/core/run";
import { byFile } from "@truegreen/core/text";
import type { Material } from "../../models/fence.js";
import { mentions } from "../../models/sources.js";

/** What cannot be split any further: one file, or the run's output. */
export interface Piece {
  name: string;
  role: "output" | "change" | "test" | "production";
  material: readonly Material[];
}

/** The whole bundle, each production file right after the first test that names it, so that a split keeps them together. */
export function bundlePieces({ output, sources, tests }: Bundle): Piece[] {
  const results = byFile(tests);
  const unplaced = new Set(sources.filter(({ role }) => role === "production"));
  const ordered = sources
    .filter(({ role }) => role === "test")
    .flatMap((test) => {
      const subjects = [...unplaced].filter(({ file }) => mentions(test.text, file));
      for (const subject of subjects) unplaced.delete(subject);
      return [test, ...subjects];
    });
  const files = [...ordered, ...unplaced].map(({ file, role, text, readError }): Piece => {
    const fault = readError ? `[ERROR] read failed: ${file} — ${readError}` : `[WARN] empty source: ${file}`;
    const ran = (results.get(file) ?? []).map((test) => `${test.status}: ${fullTitle(test)}`);
    const material = [{ title: file, text: text.trim() ? text : fault }];
    if (ran.length > 0) material.push({ title: `RESULTS OF ${file}`, text: ran.sort().join("\n") });
    return { name: file, role, material };
  });
  const printed = { title: "TEST OUTPUT", text: output, cacheAs: withoutTimings(output) };
  return [{ name: "the test output", role: "output", material: [printed] }, ...files];
}

/** What a reviewer is shown of some pieces: the facts of the run, then those pieces under their headings. */
export function bundleMaterial(
  { runners, testFiles, exit }: Bundle,
  pieces: readonly Piece[],
  isWhole: boolean,
): Material[] {
  const of = (role: Piece["role"]) => pieces.filter((piece) => piece.role === role);
  const section = (title: string, some: readonly Piece[]) =>
    some.length > 0 ? [{ title }, ...some.flatMap(({ material }) => material)] : [];
  const facts = [
    `NODE VERSION: ${[...new Set(runners.map(({ node }) => node))].join(", ")}`,
    `RUNNER: ${runners.map(({ name, version }) => `${name} ${version}`).join(", ")}`,
    `TEST FILES: ${isWhole ? testFiles.join(", ") : `${testFiles.length} in the whole run`}`,
    `EXIT CODE: ${exit ?? "none"}`,
  ];
  return [
    { title: isWhole ? "THE RUN" : "A PART OF THE RUN", text: facts.join("\n") },
    ...of("output").flatMap(({ material }) => material),
    ...section("THE CHANGE", of("change")),
    ...section("TEST SOURCES", of("test")),
    ...section("PRODUCTION SOURCES", of("production")),
  ];
}

/** Lines in which runners give only clock times and durations. */
const TIMING_LINE = /^[^\w\n]*(Time:|Start at |Duration |duration_ms).*$/gm;
const DURATION = / ?\(?\b\d+(\.\d+)? ?m?s\b\)?/g;
const TAP_NUMBER = /(?<=^\s{0,40}ok )\d+/gm;

/** Two runs of the same tests differ in their timings and in the order in which files finish. */
const withoutTimings = (output: string) =>
  output.replace(TIMING_LINE, "").replace(DURATION, "").replace(TAP_NUMBER, "").split("\n").sort().join("\n");
