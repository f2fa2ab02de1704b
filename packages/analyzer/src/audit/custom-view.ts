import { confidenceSchema } from "@truegreen/core/audit";
import type { Event, Test, TestFile } from "../model/model.js";
import { Origin } from "../model/value.js";
import type { Rule } from "../rules/rule.js";
import { excerpt, spanOf } from "../source/syntax.js";
import type { CustomRule, TestView, ValueOrigin } from "./custom-rule.js";

function originNames(bits: number): ValueOrigin[] {
  const names = (["production", "double", "unknown"] as const).filter((name) => bits & Origin[name]);
  return names.length > 0 ? names : [bits & Origin.sourceText ? "unknown" : "test"];
}

function viewOf({ source }: TestFile, test: Test): TestView {
  const { name, line, endLine, layer, mode } = test;
  const lineOf = ({ site }: Event) => (site.getSourceFile() === source ? spanOf(site).line : line);
  return {
    ...{ name, line, endLine, layer, mode },
    suites: test.suites.map((suite) => suite.name),
    assertions: test.assertions
      .filter(({ phase }) => phase === "test")
      .map((each) => ({
        line: lineOf(each),
        matcher: each.matcher,
        negated: each.negated,
        text: excerpt(each.node),
        origins: originNames(each.origins),
      })),
    calls: test.calls.map((call) => ({
      line: lineOf(call),
      name: call.name,
      module: call.module,
      target: call.target,
    })),
    doubles: [...test.doubles].map((double) => ({
      line: lineOf(double),
      pattern: double.pattern,
      target: double.target,
    })),
  };
}

/** Runs a custom rule over a view that holds nothing of the compiler's. */
export function fromCustomRule(rule: CustomRule): Rule {
  return function* (file) {
    const about = { path: file.file, framework: file.framework, text: file.source.text };
    for (const test of file.tests) {
      for (const { line, message, fix, confidence } of rule.check(viewOf(file, test), about)) {
        // No gate knows another confidence, so such a finding would never count.
        if (!confidenceSchema.optional().safeParse(confidence).success)
          throw new TypeError(`A finding's confidence is one of: ${confidenceSchema.options.join(", ")}.`);
        const at = line === undefined ? test.node : { line, endLine: line };
        yield { at, message, fix, confidence, tests: [test] };
      }
    }
  };
}
