import { diffSchema, STORED_DIFF } from "@truegreen/core/diff";
import {
  auditConcerns,
  diffConcerns,
  receiptConcerns,
  replyToStop,
  reviewConcerns,
  type Concern,
  type HookEvent,
  type HookReply,
} from "@truegreen/core/hook";
import { quorumSchema, STORED_QUORUM } from "@truegreen/core/review";
import type { Receipt } from "@truegreen/core/run";
import { quote } from "shell-quote";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import { sinceCommit } from "../../project/git.js";
import { shownPath, type Project } from "../../project/project.js";
import { readOptional } from "../../project/store.js";
import { testFiles } from "../../project/test-files.js";
import { treeDigest } from "../../project/tree.js";
import { freshReceipt, treeSince } from "../../receipts/freshness.js";
import { latestReceipt } from "../../receipts/receipts.js";
import { auditTests } from "../audit/audit.js";
import type { HookSettings } from "./answer-hook.js";
import { changedCode, digestOfFiles } from "./changed-code.js";
import { recall, remember, type AgentSession } from "./memory.js";
import { startOf } from "./session.js";

/** Objects to a stop until a fresh diff of the whole session has passed. It runs no test itself. */
export async function answerStop(
  project: Project,
  ports: Ports,
  event: HookEvent & { type: "stop" },
  session: AgentSession,
  settings: HookSettings,
): Promise<HookReply> {
  const { root } = project;
  const since = await (settings.since ? sinceCommit(root, settings.since) : startOf(root, session));
  const changed = since ? await changedCode(project, since) : session.edited;
  const digest = digestOfFiles(project, changed);
  if (changed.length === 0 || digest === session.inherited) return {};

  const command = commandFor(project, since);
  const concerns = since
    ? diffConcerns(await freshDiff(project, since), command)
    : await concernsWithoutBase(project, ports, changed, command, settings);
  const { reply, covers, stage } = replyToStop(event, {
    concerns: [...concerns, ...reviewConcerns(await freshReview(project))],
    digestOf: (file) => (file === "." ? digest : digestOfFiles(project, [file])),
    command,
    root,
    covers: recall(project).covers,
    answers: session.stage,
    now: Date.now(),
  });
  // Stored before a block is sent: one that could not be remembered might come again for ever.
  remember(project, { ...session, stage }, covers);
  return reply;
}

function commandFor({ root, outDir }: Project, since: string | undefined): string {
  const folder = shownPath(root, outDir);
  const step = since ? ["diff", "--since", since.slice(0, 12)] : ["check"];
  return quote(["npx", "truegreen", ...step, ...(folder === ".truegreen" ? [] : ["--out-dir", folder])]);
}

const isCurrent = async (project: Project, head: string, created?: Receipt["files"]["created"]) =>
  treeDigest(treeSince(project.root, await projectFiles(project), created)) === head;

/** A diff from an older base will not do: it cannot miss a test that was added after that base and then deleted. */
async function freshDiff(project: Project, since: string) {
  const diff = readOptional(project, STORED_DIFF, diffSchema);
  return diff?.base === since && (await isCurrent(project, diff.head, diff.created)) ? diff : undefined;
}

async function freshReview(project: Project) {
  const quorum = readOptional(project, STORED_QUORUM, quorumSchema);
  if (!quorum) return undefined;
  const receipt = latestReceipt(project);
  const created = receipt?.head === quorum.run.head ? receipt.files.created : [];
  return (await isCurrent(project, quorum.run.head, created)) ? quorum : undefined;
}

/** With no commit to compare with, the edited tests are audited and the whole suite must pass. */
async function concernsWithoutBase(
  project: Project,
  ports: Ports,
  edited: readonly string[],
  command: string,
  { signal, timeout }: HookSettings,
): Promise<Concern[]> {
  const paths = testFiles(project, await projectFiles(project)).filter((file) => edited.includes(file));
  const audit = paths.length > 0 ? await auditTests(project, ports, { paths, signal, timeout }) : undefined;
  return [
    ...(audit ? auditConcerns(audit) : []),
    ...receiptConcerns(await freshReceipt(project, { otherVariables: true }), command),
  ];
}
