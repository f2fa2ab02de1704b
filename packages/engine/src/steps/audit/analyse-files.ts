import { setImmediate as nextTurn } from "node:timers/promises";
import type { Analyzer, AuditFacts, FileAnalysis, FileProblem } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import type { Project } from "../../project/project.js";
import { refuse } from "../../refusal.js";
import { openAnalysisCache } from "./analysis-cache.js";

export interface AnalyseRequest extends Operation {
  files: readonly string[];
  projectFiles: readonly string[];
  /** Run the design rules too. */
  design: boolean;
  /** Seconds. Default: the configuration's. */
  timeout?: number;
  /** When to stop reading and give what there is, on the clock of `performance.now()`. */
  until?: number;
}

/** One result for each file, from the cache where it can be. With nothing left to do, the analyzer is not called. */
export async function analyseFiles(
  project: Project,
  analyzer: Analyzer,
  request: AnalyseRequest,
): Promise<Pick<AuditFacts, "analyses" | "problems">> {
  const {
    files,
    projectFiles,
    signal,
    onEvent,
    timeout = project.config.timeout,
    until = Infinity,
  } = request;
  const design = request.design ? { ownCodeDoubles: project.config.ownCodeDoubles } : undefined;
  const fingerprint = JSON.stringify([analyzer.name, analyzer.fingerprint, design]);
  const caching = { ...project, cache: project.cache && analyzer.fingerprint !== undefined };
  const cache = openAnalysisCache(caching, design ? "design" : "audit", fingerprint, projectFiles);
  const results = new Map<string, FileAnalysis | FileProblem | undefined>(
    files.map((file) => [file, cache.get(file)]),
  );
  const pending = files.filter((file) => !results.get(file));
  const deadline = performance.now() + timeout * 1000;

  try {
    let done = 0;
    const fresh =
      pending.length > 0 && performance.now() < until
        ? analyzer.analyze({ root: project.root, files: pending, projectFiles, design, signal })
        : [];
    for await (const result of fresh) {
      const safe = project.secrets.maskAll(result, NEVER_QUOTES);
      results.set(safe.file, safe);
      cache.set(safe);
      onEvent?.({
        type: "progress",
        step: "audit",
        message: "Reading tests",
        done: ++done,
        total: pending.length,
      });
      // Analysis never waits for I/O, so without this Ctrl-C would go unheard.
      await nextTurn();
      signal?.throwIfAborted();
      if (performance.now() > until) break;
      if (performance.now() > deadline) {
        const message = `The audit had read ${done} of ${pending.length} files after ${timeout} s.`;
        refuse("timeout", message, "Raise --timeout, or split the work with --shard.");
      }
    }
  } finally {
    cache.save();
  }

  const all = files.map((file) => results.get(file) ?? unanswered(file, analyzer));
  return {
    analyses: all.filter((result): result is FileAnalysis => !("cause" in result)),
    problems: all.filter((result) => "cause" in result),
  };
}

const unanswered = (file: string, { name }: Analyzer): FileProblem => ({
  file,
  cause: "analysis-failed",
  message: `The analyzer "${name}" gave no result for it.`,
});

/** The keys that hold paths and our own words. Any other text may quote source. */
const NEVER_QUOTES = new Set(
  "file dependencies helpers lines framework layer mode rule rules confidence cause".split(" "),
);
