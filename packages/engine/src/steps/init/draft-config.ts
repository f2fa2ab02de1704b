import path from "node:path";
import { plural, someOf } from "@truegreen/core/text";
import type { Project } from "../../project/project.js";
import { DEFAULT_FILE as DEFAULT_BASELINE } from "../audit/baseline-file.js";
import { draftSettings, textIfAny, type Addition, type Draft } from "./settings-file.js";
import type { Survey } from "./survey.js";

const BLANK = `# yaml-language-server: $schema=node_modules/truegreen/dist/schemas/config.json
# Settings of truegreen. Every key is optional, and has a default.

`;

/** Adds the settings that the survey calls for. A key that is set already is never changed. */
export function draftConfig({ root, configFile }: Project, { command, failedPrechecks }: Survey): Draft {
  const wanted: Addition[] = [];
  if (command) wanted.push({ at: ["command"], value: command, comment: "package.json has no test script." });
  if (failedPrechecks.length > 0) {
    const comment = `${someOf(failedPrechecks)} failed at set-up. Remove this key once it passes.`;
    wanted.push({ at: ["precheck"], value: false, comment });
  }
  const additions = (settings: object) => wanted.filter(({ at: [key = ""] }) => !(key in settings));
  const file = path.resolve(root, configFile ?? "truegreen.config.yaml");
  return draftSettings(file, "the configuration", additions, BLANK);
}

/** Accepts the findings that are there before the gate is. A baseline that exists never grows by this. */
export function draftBaseline({ root, config }: Project, { baseline }: Survey): Draft[] {
  if (config.baseline === false || !baseline) return [];
  const file = path.resolve(root, config.baseline ?? DEFAULT_BASELINE);
  const before = textIfAny(file);
  if (before !== undefined) {
    return [{ file, before, after: before, reason: "`truegreen audit --update-baseline` makes it anew" }];
  }
  const files = new Set(baseline.entries.map((entry) => entry.file));
  if (files.size === 0 && config.baseline === undefined) return [];
  const reason = `accepts the present findings in ${plural(files.size, "test file")}, so that only new ones count`;
  return [{ file, before, after: `${JSON.stringify(baseline, null, 2)}\n`, reason }];
}
