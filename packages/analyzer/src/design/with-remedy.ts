import { remedyFor } from "@truegreen/core/advisory";
import type { Rule } from "../rules/rule.js";

/** Every smell names its remedy family, and carries the pattern and the steps that remove it. */
export const withRemedy = (name: string, rule: Rule): Rule =>
  function* (file, request) {
    for (const report of rule(file, request)) {
      // What a set-up file does for every test is no smell of this file.
      if ("kind" in report.at && report.at.getSourceFile() !== file.source) continue;
      const variant = report.details?.smell;
      const remedy = remedyFor(typeof variant === "string" ? variant : name);
      const { family = null, pattern = null, steps = [] } = remedy ?? {};
      const details = { ...report.details, remedyFamily: family, pattern, steps: [...steps] };
      yield {
        ...report,
        message: family ? report.message.replace(/\.$/, ` (${family}).`) : report.message,
        details,
      };
    }
  };
