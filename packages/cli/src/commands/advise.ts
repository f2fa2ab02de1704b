import type { AdviseRequest, Advisory, Design } from "@truegreen/sdk";
import { Option } from "commander";
import type { CommandDefinition, ExitCode } from "../command.js";

/** Advice gates nothing by itself: PASS with BLOCKING is a normal result. */
function advisoryExitCode({ execution, quality, status }: Advisory, isStrict = false): ExitCode {
  if (execution === "FAIL") return 1;
  if (status.incomplete) return 2;
  return isStrict && quality !== "CLEAN" ? 1 : 0;
}

function designExitCode({ suite, incomplete }: Design, isStrict = false): ExitCode {
  if (incomplete) return 2;
  return isStrict && suite && suite.pathologies.length + suite.smells.length > 0 ? 1 : 0;
}

export const adviseCommand: CommandDefinition<AdviseRequest & { design?: boolean; feature?: string }> = {
  usage: "advise [paths...]",
  description: "say what to do first: the tests to repair, the tests to write, the seams to cut",
  prints: ["advisory", "design"],
  options: () => [
    new Option("--all", "show the whole plan").conflicts(["design", "feature"]),
    new Option("--lens <lens>", "one specialist's advisory").choices(["coverage", "craft", "testability"]),
    new Option("--from <files...>", "join advisories that are written in Markdown"),
    new Option("--design", "show the suite's shape, pathologies and smells").conflicts(["lens", "from"]),
    new Option("--feature <file>", "place a feature's tests, from its YAML or prose").conflicts([
      "lens",
      "from",
    ]),
    new Option("--no-models", "leave the configured model out"),
  ],
  execute({ truegreen, request: { design, feature, from, ...request }, flags, present, locate }) {
    if (design || feature !== undefined) {
      const placed = truegreen.design({ ...request, feature: locate(feature) });
      return present(placed, (document) => designExitCode(document, flags.strict));
    }
    const advisory = truegreen.advise({ ...request, from: from?.map((file) => locate(file) ?? file) });
    return present(advisory, (document) => advisoryExitCode(document, flags.strict));
  },
};
