import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { isFirm, type Audit, type Finding } from "@truegreen/core/audit";
import type { Operation } from "@truegreen/core/contract";
import {
  obstacleTo,
  rewriteStatus,
  type PastedCopy,
  type Rewrite,
  type RewrittenFile,
} from "@truegreen/core/rewrite";
import { byFile } from "@truegreen/core/text";
import { consult, type Consultant } from "../../models/consult.js";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import { shownPath, type Project } from "../../project/project.js";
import { storedPath } from "../../project/store.js";
import { writeWhole } from "../../project/write-whole.js";
import { refuse } from "../../refusal.js";
import { withSandbox, type Sandbox } from "../../sandbox/sandbox.js";
import { auditTests } from "../audit/audit.js";
import { openSubjects } from "../audit/staged/subjects.js";
import { storedProof } from "../prove/stored-proof.js";
import {
  importedBy,
  isUnchanged,
  markOf,
  openExporter,
  type Exporter,
  type FileChange,
} from "./file-changes.js";
import { unifiedPatch } from "./patch.js";
import { barredAttempts } from "./repair-mechanically.js";
import { NEEDING_MODEL, rewriteFile } from "./rewrite-file.js";
import { faultOf } from "./try-rewrite.js";
import { openVersions } from "./versions.js";

export interface RewriteRequest extends Operation {
  /** Test files or folders. Default: the whole project. */
  paths?: readonly string[];
  /** A git ref: only test files that changed since, or whose helpers did. */
  since?: string;
  /** An audit of the tree as it is now, in place of a new one: say, one that models or a proof added to. */
  audit?: Audit;
  /** Write each accepted rewrite to its test file, unless the file has changed meanwhile. */
  apply?: boolean;
  /** Let a repair export the production code that a test has a copy of. Default: only test files change. */
  export?: boolean;
  /** Record what the model would be sent, and send nothing. Tests still run, as the prompt rests on them. */
  dryRun?: boolean;
  /** Seconds for each run, proof and model call. */
  timeout?: number;
}

const PATCH_FILE = "rewrite.patch";

/** The rewrite step: repairs the files that an audit's gates named, and any file with a mechanical fault. */
export async function rewriteTests(
  project: Project,
  ports: Ports,
  request: RewriteRequest,
): Promise<Rewrite> {
  const { paths, since, apply, dryRun, signal, timeout, onEvent } = request;
  if (apply && dryRun) refuse("bad-option", "A dry run applies nothing.", "Leave out --apply or --dry-run.");
  const rewriter = ports.models.forStage("rewrite");
  // A stored proof only adds to the audit, so a damaged one is done without.
  const proof = await storedProof(project).catch(() => undefined);
  const audit =
    request.audit ??
    (await auditTests(
      project,
      ports,
      { paths, since, timeout, signal, onEvent, proof },
      { recallsModels: true },
    ));
  const findings = byFile(audit.findings.filter(isFirm));
  const gated = new Set(audit.directive.filesToRewrite.map(({ file }) => file));
  const model = rewriter && consult(project, rewriter, { signal, dryRun, timeoutSeconds: timeout });
  const exporter = openExporter(project);
  const context = { project, ports, model, request, exporter, projectFiles: await projectFiles(project) };

  const results: Rewritten[] = [];
  for (const file of new Set([...gated, ...findings.keys()])) {
    const result = await rewriteOne(context, file, findings.get(file) ?? [], gated.has(file));
    if (result) results.push(result);
  }
  // Files are written last, so that an interruption leaves every one of them as it was.
  signal?.throwIfAborted();
  const unread = audit.problems.filter(({ file }) => !results.some(({ entry }) => entry.file === file));
  const settled = apply ? results.map((result) => unlessChanged(context, result)) : results;
  const sources = exporter(settled.flatMap(({ imported = [] }) => imported));
  // Exports go first: a test file that is written without them would not load.
  for (const { file, after } of apply ? [...sources, ...settled.flatMap(({ change }) => change ?? [])] : [])
    writeWhole(path.join(project.root, file), after);

  const applied = apply === true;
  const exports = safeToStore(
    project,
    sources.map(({ file, names, before, after }) => ({
      file,
      names,
      patch: unifiedPatch(file, before, after),
      applied,
    })),
  );
  const files = safeToStore(project, [
    ...settled.map(({ entry, change }) => ({ ...entry, applied: applied && change !== undefined })),
    ...[...byFile(unread)].map(([file, [problem]]) => notJudged(file, problem?.message ?? "")),
  ]);
  const patchFile = dryRun ? undefined : savePatches(project, [...exports, ...files]);
  return {
    schemaVersion: 1,
    kind: "rewrite",
    status: rewriteStatus(files),
    files,
    ...(exports.length > 0 && { exports }),
    calls: [...(model?.calls ?? [])],
    patchFile,
  };
}

interface Context {
  project: Project;
  ports: Ports;
  model: Consultant | undefined;
  request: RewriteRequest;
  exporter: Exporter;
  projectFiles: readonly string[];
}

interface Rewritten {
  entry: RewrittenFile;
  change?: FileChange;
  /** The originals that the change imports. */
  imported?: readonly PastedCopy[];
}

const notJudged = (file: string, reason: string): RewrittenFile => {
  return {
    file,
    outcome: "not-judged",
    reason,
    gated: false,
    patch: "",
    applied: false,
    attempts: [],
    remaining: [],
  };
};

/** Undefined for a file that no gate named and that has no mechanical repair. */
async function rewriteOne(
  context: Context,
  file: string,
  findings: readonly Finding[],
  gated: boolean,
): Promise<Rewritten | undefined> {
  const { project, ports, model, request, exporter, projectFiles } = context;
  const gating = gated ? findings.filter(({ priority }) => priority !== "P2") : [];
  const mechanical = findings.filter(({ rule }) => ports.repairer.rules.includes(rule));
  const repairs =
    mechanical.length > 0
      ? await ports.repairer.repairs({ root: project.root, projectFiles, file, findings: mechanical })
      : [];
  if (repairs.length === 0 && !gated) return undefined;

  const untouched = { gated, remaining: gating.map(faultOf) };
  if (repairs.length === 0 && !model)
    return { entry: { ...notJudged(file, ""), ...untouched, ...NEEDING_MODEL } };
  const open = repairs.filter((repair) => !(request.export ? repair.objection : obstacleTo(repair)));
  if (open.length === 0 && !(model && gated)) {
    const attempts = barredAttempts(repairs);
    return {
      entry: { ...notJudged(file, ""), ...untouched, outcome: "rejected", reason: undefined, attempts },
    };
  }
  const absolute = path.join(project.root, file);
  const bytes = readFileSync(absolute);
  if (!isUtf8(bytes))
    return { entry: { ...notJudged(file, "It is not UTF-8. Convert it first."), ...untouched } };
  if (lstatSync(absolute).isSymbolicLink()) {
    return {
      entry: {
        ...notJudged(file, "It is a symbolic link. Rewrite the file that it points to."),
        ...untouched,
      },
    };
  }

  const before = bytes.toString();
  const mark = markOf(before);
  const copies = open.flatMap((repair) => repair.copies ?? []);
  const exporting = Object.fromEntries(
    exporter(copies).map((source) => [source.file, source.after.slice(markOf(source.after).length)]),
  );
  const rewriteIn = (sandbox: Sandbox) => {
    const versions = openVersions(project, ports, file, { ...request, sandbox, exporting });
    return rewriteFile(versions, {
      original: versions.version(before.slice(mark.length)),
      gating,
      rules: ports.repairer.rules,
      model,
      signal: request.signal,
      subjects: () => openSubjects(project, ports.reader),
    });
  };
  const { text, ...result } = await withSandbox(project, { isReused: true }, rewriteIn);
  const after = mark + text;
  const entry = { file, gated, ...result, patch: unifiedPatch(file, before, after), applied: false };
  return after === before
    ? { entry }
    : { entry, change: { file, before, after }, imported: importedBy(result.attempts, copies) };
}

/** Gives up a change whose test file, or a file that must export something for it, was edited meanwhile. */
function unlessChanged({ project, exporter }: Context, result: Rewritten): Rewritten {
  const { entry, change, imported = [] } = result;
  const edited = change && [change, ...exporter(imported)].find((each) => !isUnchanged(project, each));
  if (!edited) return result;
  const reason = `${edited.file} changed during the rewrite, so nothing was written for this file. Run the rewrite again.`;
  return { entry: { ...entry, outcome: "not-judged", reason } };
}

type Patched = Pick<RewrittenFile, "patch" | "applied">;

/** Patches, failures and a bug's lines all quote the project. */
function safeToStore<Entry extends Patched>(project: Project, files: readonly Entry[]): Entry[] {
  const redact = project.secrets.mask;
  const reason = "Its patch holds what looks like a secret, so it is not saved. Write it with --apply.";
  // A masked patch would not apply, or would write the mask into the test.
  const safe = files.map((entry) =>
    redact(entry.patch) === entry.patch ? entry : { ...entry, patch: "", ...(!entry.applied && { reason }) },
  );
  return project.secrets.maskAll(safe);
}

/** Saves what is left to apply. An earlier patch is removed, so that it cannot be taken for this one. */
function savePatches(project: Project, files: readonly Patched[]): string | undefined {
  const patches = files
    .filter(({ applied }) => !applied)
    .map(({ patch }) => patch)
    .join("");
  rmSync(path.join(project.outDir, PATCH_FILE), { force: true });
  if (patches === "") return undefined;
  const file = storedPath(project, PATCH_FILE);
  writeWhole(file, patches);
  return shownPath(project.root, file);
}
