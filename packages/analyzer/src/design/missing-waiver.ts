import type { Rule } from "../rules/rule.js";
import { ownDoubles, WAIVER_ADVICE } from "./waivers.js";

export const missingWaiver: Rule = function* (file, { design }) {
  const policy = design?.ownCodeDoubles ?? "waiver";
  if (policy === "allow") return;
  for (const { double, collaborator, tests, waiver } of ownDoubles(file)) {
    const report = { at: double.site, tests, details: { collaborator } };
    if (policy === "forbid") {
      const fix = "Use the real code, and double only the packages and built-ins below it.";
      yield {
        ...report,
        message: `\`${collaborator}\` is the project's own code, and the policy forbids a double of it.`,
        fix,
      };
    } else if (waiver === "malformed") {
      yield {
        ...report,
        message: `The waiver for \`${collaborator}\` needs a code (B1, B2 or B3), a dash and a reason.`,
        fix: WAIVER_ADVICE,
      };
    } else if (!waiver) {
      yield {
        ...report,
        message: `The project's own \`${collaborator}\` is replaced with no waiver.`,
        fix: WAIVER_ADVICE,
      };
    }
  }
};
