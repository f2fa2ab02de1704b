import type { Advisory, Design, Lens } from "@truegreen/sdk";
import { Option } from "commander";
import type { CommandDefinition, ExitCode } from "../command.js";

interface AdviseFlags {
  all?: boolean;
  lens?: Lens;
  from?: string[];
  design?: boolean;
  feature?: string;
  models: boolean;
}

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

export const adviseCommand: CommandDefinition<AdviseFlags> = {
  usage: "advise [paths...]",
  description: "say what to do first: the tests to repair, the tests to write, the seams to cut",
  formats: ["markdown"],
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
  execute({ truegreen, paths, flags, operation, present, locate }) {
    const { since, timeout, models, lens, strict } = flags;
    const request = { paths, since, timeout, models, ...operation };
    if (flags.design || flags.feature !== undefined) {
      return present(truegreen.design({ ...request, feature: flags.feature && locate(flags.feature) }), {
        pretty: async (design, terminal) =>
          (await import("../terminal/design-report.js")).designReport(design, terminal),
        exitCode: (design) => designExitCode(design, strict),
      });
    }
    return present(
      truegreen.advise({ ...request, lens, from: flags.from?.map((file) => locate(file) ?? file) }),
      {
        pretty: async (advisory, terminal) =>
          (await import("../terminal/advise-report.js")).adviseReport(advisory, terminal, flags),
        exitCode: (advisory) => advisoryExitCode(advisory, strict),
      },
    );
  },
};
