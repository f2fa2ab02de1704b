import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { isOutside, isWithin } from "@truegreen/core/project";
import { messageOf } from "@truegreen/core/text";
import * as z from "zod";
import { toProjectPath } from "../../../project/project.js";
import { readText } from "../../../project/read-text.js";
import { describeIssues } from "../../../project/store.js";
import { refuse } from "../../../refusal.js";
import { parseTask, PLAN_HEADING, type Task } from "./parse-task.js";

export interface FeaturePlan {
  name: string;
  /** A project path. */
  folder: string;
  /** The criteria of the active scope. */
  criteria: string[];
  design: string;
  tasks: Task[];
  /** The one task of a flash run. */
  flash?: string;
}

const specSchema = z.object({
  feature_name: z.string().optional(),
  scope_lock: z.object({ in_scope: z.array(z.string()), out_of_scope: z.array(z.string()).default([]) }),
  task_registry: z.record(z.string(), z.object({ status: z.string() })).default({}),
});

/** A criterion's id: in bold anywhere, or in any form at the start of an item, a heading or a table row. */
const DECLARED = /(?:\*\*|^[ \t]*(?:[-*+|]|#+|\d+\.) +(?:\[.\] )?[*_`]*)(R\d+(?:\.\d+)+)/gm;
const INACTIVE = /^(cancell?ed|deferred|out[-_ ]of[-_ ]scope)$/i;
const HINT = "docs/closeout.md shows the layout of a feature.";

/** The feature's folder, if the caller named a feature by its path or its name. */
export function featureFolder(root: string, paths: readonly string[] = []): string | undefined {
  const isFolder = (folder: string) =>
    statSync(path.join(root, folder), { throwIfNoEntry: false })?.isDirectory();
  const has = (folder: string, file: string) => isFolder(folder) && existsSync(path.join(root, folder, file));
  const folders = paths
    .map((target) => toProjectPath(root, target))
    .map((target) => (existsSync(path.join(root, target)) ? target : `specs/${target}`))
    .filter((folder) => !isOutside(folder) && folder !== ".")
    // A folder of tests may keep its cases in a spec.json, so one sign is not enough.
    .filter((folder) => {
      const signs = [isWithin(folder, "specs"), has(folder, "spec.json"), has(folder, "requirements.md")];
      return signs.filter(Boolean).length >= 2;
    });
  if (folders.length > 0 && paths.length > 1)
    refuse("bad-option", "A feature is run by itself.", "Name one feature only.");
  return folders[0];
}

/** The feature that a task file belongs to, narrowed to that task. */
export function readFlashTask(root: string, taskFile: string): FeaturePlan {
  const file = toProjectPath(root, taskFile);
  if (isOutside(file) || !existsSync(path.join(root, file))) {
    refuse(
      "missing-path",
      `There is no task file at ${taskFile}.`,
      "Name a task file of a feature in the project.",
    );
  }
  let folder = path.posix.dirname(file);
  while (folder !== "." && !existsSync(path.join(root, folder, "spec.json")))
    folder = path.posix.dirname(folder);
  return readFeature(root, folder, path.posix.relative(folder, file));
}

export function readFeature(root: string, folder: string, flash?: string): FeaturePlan {
  const malformed = (name: string, problem: string) =>
    refuse("bad-feature", `${folder}/${name} ${problem}`, HINT);
  const read = (name: string) => {
    const file = path.join(root, folder, name);
    if (isOutside(toProjectPath(root, file)) || !existsSync(file)) malformed(name, "is missing.");
    return readText(file).replaceAll("\r\n", "\n");
  };
  const specText = read("spec.json");
  let spec: z.infer<typeof specSchema>;
  try {
    spec = specSchema.parse(JSON.parse(specText));
  } catch (error) {
    return malformed(
      "spec.json",
      `cannot be read: ${error instanceof z.ZodError ? describeIssues(error) : messageOf(error)}`,
    );
  }
  if (flash !== undefined && !Object.hasOwn(spec.task_registry, flash))
    malformed("spec.json", `does not list ${flash}.`);

  const declared = criteriaOf(read("requirements.md"));
  if (declared.length === 0) malformed("requirements.md", "has no criterion written as **R1.1**.");
  const excluded = spec.scope_lock.out_of_scope.map((entry) => entry.trim().toLowerCase());
  const active = declared
    .filter(({ names }) => !names.some((name) => excluded.includes(name)))
    .map(({ id }) => id);

  const registered = Object.entries(spec.task_registry);
  const inProgress = registered.filter(([, { status }]) => !INACTIVE.test(status.trim())).map(([id]) => id);
  // A task that the registry has not caught up with still has its evidence to give.
  const unregistered = taskFiles(path.join(root, folder)).filter(
    (file) => !registered.some(([id]) => path.posix.normalize(id) === file) && PLAN_HEADING.test(read(file)),
  );
  const tasks = (flash === undefined ? [...inProgress, ...unregistered] : [flash]).map((id) =>
    parseTask(id, read(id), (problem) => malformed(id, problem)),
  );
  for (const task of tasks) {
    const unknown = task.accepts.find((id) => !declared.some((criterion) => criterion.id === id));
    if (unknown) malformed(task.id, `accepts ${unknown}, which requirements.md does not have.`);
  }
  return {
    name: spec.feature_name || path.posix.basename(folder),
    folder,
    criteria: active.filter((id) => flash === undefined || tasks[0]?.accepts.includes(id)),
    design: existsSync(path.join(root, folder, "design.md")) ? read("design.md") : "",
    tasks: tasks.filter(
      ({ accepts }) =>
        flash !== undefined || accepts.length === 0 || accepts.some((id) => active.includes(id)),
    ),
    flash,
  };
}

function taskFiles(folder: string): string[] {
  const names = existsSync(path.join(folder, "tasks")) ? readdirSync(path.join(folder, "tasks")) : [];
  return names
    .filter((name) => name.endsWith(".md"))
    .sort()
    .map((name) => `tasks/${name}`);
}

/** Each criterion, with the names by which `out_of_scope` may exclude it: its id, its requirement's, or its heading. */
function criteriaOf(requirements: string): { id: string; names: string[] }[] {
  const criteria = requirements.split(/^(?=#+ )/m).flatMap((section) => {
    const heading = /^#+ (?:Requirement \d+:)?(.*)/.exec(section)?.[1]?.trim() ?? "";
    return [...section.matchAll(DECLARED)].map(([, id = ""]) => ({
      id,
      names: [id, id.split(".")[0] ?? id, heading].map((name) => name.toLowerCase()),
    }));
  });
  return criteria.filter(({ id }, position) => criteria.findIndex((other) => other.id === id) === position);
}
