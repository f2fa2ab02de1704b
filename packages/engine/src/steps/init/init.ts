import type { Receipt } from "@truegreen/core/run";
import type { Agent, Setup, SetupFile } from "@truegreen/core/setup";
import { plural } from "@truegreen/core/text";
import type { Ports } from "../../ports.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { writeWhole } from "../../project/write-whole.js";
import { refuse } from "../../refusal.js";
import { unifiedPatch } from "../rewrite/patch.js";
import { draftCi } from "./draft-ci.js";
import { draftBaseline, draftConfig } from "./draft-config.js";
import { draftHook, PROGRAM } from "./draft-hook.js";
import { placesOf, type Places } from "./places.js";
import { textIfAny, type Draft } from "./settings-file.js";
import { survey, type Survey, type SurveyRequest } from "./survey.js";

export interface InitRequest extends SurveyRequest {
  /** Also write a job for GitHub Actions. */
  ci?: boolean;
  /** Also write the hooks of these coding agents. */
  hooks?: readonly Agent[];
  /** Say what would be written, and write nothing. */
  dryRun?: boolean;
  /** Is shown what will be written, where that is anything. Nothing is written unless it gives true. */
  confirm?: (setup: Setup) => boolean | Promise<boolean>;
}

/** Sets a project up. It only ever adds to a file, so it may be run again. */
export async function init(project: Project, ports: Ports, request: InitRequest): Promise<Setup> {
  const places = await placesOf(project.root);
  if (!places.nearest("package.json")) {
    refuse("bad-manifest", `There is no package.json in ${project.root}.`, "Name the project with --cwd.");
  }
  // These come first, so that a file which cannot be added to is named before the tests have run.
  const requested = [
    ...(request.ci ? [await draftCi(places)] : []),
    ...[...new Set(request.hooks)].map((agent) => draftHook(places, agent)),
  ];
  const found = await survey(project, ports, request);
  const baseline = draftBaseline(project, found);
  const drafts = [draftConfig(project, found), ...baseline, ...requested];
  const setup: Setup = {
    schemaVersion: 1,
    kind: "setup",
    commands: commandsOf(found),
    trial: found.receipt && trialOf(found.receipt),
    files: drafts.map((draft) => shownFile(project, draft, !baseline.includes(draft))),
    notes: notesOf(found, places, request),
    written: false,
  };

  const changes = drafts.filter(({ before, after }) => before !== after);
  if (request.dryRun) return setup;
  if (changes.length > 0 && request.confirm && !(await request.confirm(setup))) return setup;
  request.signal?.throwIfAborted();
  const edited = changes.find(({ file, before }) => textIfAny(file) !== before);
  if (edited)
    refuse("io", `${edited.file} has just changed.`, "Nothing was written. Run `truegreen init` again.");
  for (const { file, after } of changes) writeWhole(file, after);
  return { ...setup, written: true };
}

const commandsOf = ({ jobs, receipt }: Survey): Setup["commands"] =>
  jobs
    .filter(({ blocker }) => !blocker)
    .map(({ directory, label, command, runner }) => ({
      directory,
      command:
        receipt?.commands.find((ran) => ran.directory === directory)?.command ?? label ?? command.join(" "),
      runner: runner?.name,
    }));

const trialOf = ({ status, counts }: Receipt) =>
  `${status}: ${plural(counts.passed, "test")} passed, ${counts.failed} failed, ${counts.skipped} skipped.`;

function shownFile({ root, secrets }: Project, draft: Draft, hasPatch: boolean): SetupFile {
  const { before, after, reason } = draft;
  const file = toProjectPath(root, draft.file);
  const action = before === undefined ? "create" : before === after ? "keep" : "update";
  return {
    file,
    action,
    reason,
    patch: hasPatch ? secrets.mask(unifiedPatch(file, before ?? "", after)) : "",
  };
}

function notesOf(
  { jobs, receipt, unaudited }: Survey,
  { nearest }: Places,
  { ci, hooks }: InitRequest,
): string[] {
  const blockers = receipt?.blockers ?? jobs.flatMap(({ blocker }) => blocker ?? []);
  return [
    ...blockers.map(({ message, hint }) => `${message} ${hint}`),
    receipt?.status === "FAIL" && "The tests are red, and no setting hides that. `truegreen run` shows why.",
    unaudited > 0 && `${plural(unaudited, "test file")} could not be audited. \`truegreen audit\` shows why.`,
    (ci === true || Boolean(hooks?.length)) &&
      !nearest(PROGRAM) &&
      "The hooks and the CI job use the project's own truegreen. Install it as a development dependency.",
    hooks?.includes("codex") && "Codex will ask you to review the hooks before it runs them.",
  ].filter((note) => typeof note === "string");
}
