import { setImmediate } from "node:timers/promises";
import {
  BUILT_IN_RULES,
  type AnalysisRequest,
  type FileAnalysis,
  type FileProblem,
  type RuleEntry,
  type RuleName,
} from "@truegreen/core/audit";
import { messageOf } from "@truegreen/core/text";
import { withRemedy } from "../design/with-remedy.js";
import { lineMetrics } from "../model/line-metrics.js";
import type { TestFile } from "../model/model.js";
import { suppressionsOf } from "../model/suppressions.js";
import type { Rule } from "../rules/rule.js";
import { SourceError } from "../source/parse.js";
import { SourceTree } from "../source/source-tree.js";
import { spanOf } from "../source/syntax.js";
import { buildModel } from "../trace/build-model.js";
import * as checks from "./checks.js";
import type { CustomRule } from "./custom-rule.js";
import { fromCustomRule } from "./custom-view.js";
import { findingsOf } from "./findings.js";

const CHECKS: Record<RuleName, Rule> = checks;

type RunnableRule = readonly [entry: RuleEntry, check: Rule];

export async function* analyzeFiles(
  request: AnalysisRequest,
  custom: readonly CustomRule[],
): AsyncIterable<FileAnalysis | FileProblem> {
  const tree = new SourceTree(request.root, request.projectFiles);
  const rules = [
    ...BUILT_IN_RULES.filter(({ kind }) => kind === "trust" || request.design).map((entry): RunnableRule => {
      const check = CHECKS[entry.name as RuleName];
      return [entry, entry.kind === "design" ? withRemedy(entry.name, check) : check];
    }),
    ...custom.map((rule): RunnableRule => [{ ...rule, kind: "trust" }, fromCustomRule(rule)]),
  ];
  for (const file of request.files) {
    // The work is synchronous, so signals and progress displays need a turn between files.
    await setImmediate();
    request.signal?.throwIfAborted();
    yield analyzeFile(tree, file, rules, request);
  }
}

function analyzeFile(
  tree: SourceTree,
  file: string,
  rules: readonly RunnableRule[],
  request: AnalysisRequest,
): FileAnalysis | FileProblem {
  try {
    const { result, dependencies } = tree.track(() => {
      const model = buildModel(tree, file);
      return { ...factsOf(model), ...applyRules(model, rules, request) };
    });
    const analysis = { ...result, dependencies: dependencies.filter((each) => each !== file).sort() };
    // Names and excerpts are slices of the file's text, and would keep all of it in memory.
    return structuredClone(analysis);
  } catch (error) {
    if (error instanceof SourceError) return { ...error.problem, file };
    if (error instanceof RangeError && /call stack/.test(error.message)) {
      return { file, cause: "too-deep", message: "The code is nested too deeply to be followed." };
    }
    return { file, cause: "analysis-failed", message: messageOf(error) };
  }
}

function factsOf(model: TestFile) {
  return {
    file: model.file,
    framework: model.framework,
    lines: lineMetrics(model),
    suites: model.suites.map(({ name, line, endLine, layer, signal }) => ({
      name,
      line,
      endLine,
      layer,
      signal,
    })),
    tests: model.tests.map(({ name, suites, line, endLine, layer, mode }) => {
      return { name, suites: suites.map((suite) => suite.name), line, endLine, layer, mode };
    }),
    doubles: model.doubles
      .map(({ site, pattern, target }) => ({ line: spanOf(site).line, pattern, target }))
      .sort((a, b) => a.line - b.line),
    suppressions: suppressionsOf(model.source),
    helpers: model.helpers.toSorted(),
  };
}

function applyRules(
  model: TestFile,
  rules: readonly RunnableRule[],
  request: AnalysisRequest,
): Pick<FileAnalysis, "findings" | "failedRules"> {
  const failedRules: FileAnalysis["failedRules"] = [];
  const findings = rules.flatMap(([entry, check]) => {
    try {
      return findingsOf(model, entry, check(model, request));
    } catch (error) {
      failedRules.push({ rule: entry.name, message: messageOf(error) });
      return [];
    }
  });
  return { findings: findings.sort((a, b) => a.line - b.line), failedRules };
}
