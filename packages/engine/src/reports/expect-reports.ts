import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isOutside, SOURCE_FILE } from "@truegreen/core/project";
import type { RunnerEvent } from "@truegreen/core/run";
import { toProjectPath } from "../project/project.js";
import type { Report } from "./report.js";

/** Some file systems round a file's time down to an even second. */
const COARSEST_CLOCK_MS = 2000;

const statOf = (file: string) => {
  try {
    return statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
};

/** A folder stands for the reports in it. */
const filesAt = (place: string): string[] =>
  statOf(place)?.isDirectory()
    ? readdirSync(place, { recursive: true, encoding: "utf8" })
        .map((name) => path.join(place, name))
        .filter((file) => /\.(xml|tap)$/i.test(file) && statOf(file)?.isFile())
        .sort()
    : [place].filter((file) => statOf(file)?.isFile());

/**
 * Call it before a command that is to write reports, which are given as project paths. Gives the function that reads
 * them once the command has ended, each as the log of one runner.
 */
export function expectReports(
  root: string,
  directory: string,
  reports: readonly string[],
): () => Promise<RunnerEvent[][]> {
  const started = Date.now();
  const places = reports.map((report) => path.join(root, report));
  const before = new Map(places.flatMap(filesAt).map((file) => [file, statOf(file)?.mtimeNs]));
  // A task runner may put back an old report, with its old time.
  const isFresh = (file: string) => {
    const stat = statOf(file);
    return stat && stat.mtimeNs !== before.get(file) && stat.mtimeMs > started - COARSEST_CLOCK_MS;
  };
  const lacking = (message: string, hint: string) => asLog([{ type: "incomplete", message, hint }]);

  async function read(place: string): Promise<RunnerEvent[][]> {
    const files = filesAt(place);
    if (files.length === 0) {
      const message = `The test command wrote no report to ${toProjectPath(root, place)}.`;
      return [lacking(message, "Have the runner write TAP or JUnit XML there, or correct `reports`.")];
    }
    return Promise.all(
      files.map(async (file) => {
        const message = `The report ${toProjectPath(root, file)} is older than this run.`;
        if (!isFresh(file)) return lacking(message, "Have the test command write it anew, or delete it.");
        return asLog(await eventsOf(file, root, directory));
      }),
    );
  }
  return async () => (await Promise.all(places.map(read))).flat();
}

/** A report has no exit code. That of the command is judged for itself. */
const asLog = (events: RunnerEvent[]): RunnerEvent[] => [
  ...events,
  { type: "end" },
  { type: "exit", code: 0 },
];

/** Windows PowerShell redirects output as UTF-16. The decoder drops a byte order mark. */
function textOf(file: string): string {
  const bytes = readFileSync(file);
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  return text.replaceAll("\r\n", "\n");
}

async function eventsOf(report: string, root: string, directory: string): Promise<RunnerEvent[]> {
  const text = textOf(report);
  const isXml = text.trimStart().startsWith("<");
  const { tests, failures, defect }: Report = isXml
    ? (await import("./read-junit.js")).readJunit(text.trimStart())
    : (await import("./read-tap.js")).readTap(text);

  const known = new Map<string, string | undefined>();
  /** The source file that a text names, from the command's folder or from the root. */
  function fileNamed(place = ""): string | undefined {
    if (!SOURCE_FILE.test(place)) return undefined;
    const isThere = (file: string) => !isOutside(toProjectPath(root, file)) && statOf(file)?.isFile();
    if (!known.has(place))
      known.set(place, [path.resolve(root, directory, place), path.resolve(root, place)].find(isThere));
    return known.get(place);
  }

  const message = `The report ${toProjectPath(root, report)} is not whole: ${defect ?? ""}.`;
  return [
    { type: "start", runner: isXml ? "junit" : "tap", version: "", node: "", evidence: "report" },
    ...tests.map(({ places, suites, line, ...test }): RunnerEvent => {
      const file = [...places, suites[0], test.name].map(fileNamed).find(Boolean);
      // A test of no known file is listed under its report.
      return {
        ...test,
        type: "test",
        file: file ?? report,
        line: file ? line : undefined,
        suites: suites.slice(fileNamed(suites[0]) ? 1 : 0),
      };
    }),
    ...failures.map(({ suites, error }): RunnerEvent => {
      return { type: "failure", of: "file", file: fileNamed(suites[0]) ?? report, error };
    }),
    ...(defect ? [{ type: "failure", of: "cut-short", file: report, error: { message } } as const] : []),
  ];
}
