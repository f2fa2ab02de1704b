import type { Double, TestFile } from "../model/model.js";
import type { Rule } from "../rules/rule.js";
import { replacesExport } from "./test-parts.js";
import { ownDoubles, WAIVER_ADVICE } from "./waivers.js";

/** Any other member of the project's object may be a callback, or hold somebody else's code. */
function replacesMethod({ tree }: TestFile, { target }: Double, collaborator: string): boolean {
  const [member] = /(?<=\.)\w+$/.exec(target) ?? [];
  const declaration = new RegExp(
    String.raw`^[ \t]*((public|private|protected|static|async) )*${member ?? ""}[<(].*[({]\s*$`,
    "m",
  );
  return member !== undefined && declaration.test(tree.optionalText(collaborator) ?? "");
}

export const missingWaiver: Rule = function* (file, { design }) {
  const policy = design?.ownCodeDoubles ?? "waiver";
  if (policy === "allow") return;
  for (const { double, collaborator, tests, waiver } of ownDoubles(file)) {
    const isCertain =
      waiver !== undefined || replacesExport(double) || replacesMethod(file, double, collaborator);
    const confidence = isCertain ? ("high" as const) : ("medium" as const);
    const report = { at: double.site, tests, confidence, details: { collaborator } };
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
