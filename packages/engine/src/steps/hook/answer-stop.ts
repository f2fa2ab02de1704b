import { statSync } from "node:fs";
import type { Audit } from "@truegreen/core/audit";
import { decideStop, tellAgent, type HookEvent, type HookReply, type Objection } from "@truegreen/core/hook";
import type { Ports } from "../../ports.js";
import { projectFiles } from "../../project/files.js";
import { git, headCommit, sinceCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { testFiles } from "../../project/test-files.js";
import { sha256 } from "../../project/tree.js";
import { latestReceiptPath } from "../../receipts/receipts.js";
import { auditTests } from "../audit/audit.js";
import type { HookSettings } from "./answer-hook.js";
import { changedCode, digestOfFiles } from "./changed-code.js";
import { recall, remember, type AgentSession } from "./memory.js";
import { findingLines } from "./messages.js";
import { receiptGap } from "./receipt-gap.js";

/** Objects to a stop where changed tests fail the audit, or no fresh receipt covers the changed code. */
export async function answerStop(
  project: Project,
  ports: Ports,
  event: HookEvent & { type: "stop" },
  session: AgentSession,
  { since: ref, signal, timeout }: HookSettings,
): Promise<HookReply> {
  const { root } = project;
  const since = ref === undefined ? await startOf(root, session) : await sinceCommit(root, ref);
  const changed = since ? await changedCode(project, since) : session.edited;
  const digest = digestOfFiles(project, changed);
  if (changed.length === 0 || digest === session.inherited) return {};
  const state = stateOf(project, ports, since, digest);
  const { standing } = recall(project);
  if (project.cache && since && standing?.state === state) return warnOf(standing.warning);

  const tests = testFiles(project, await projectFiles(project));
  const paths = since ? undefined : tests.filter((file) => changed.includes(file));
  const hasTests = (paths ?? tests).length > 0;
  const audit = hasTests ? await auditTests(project, ports, { paths, since, signal, timeout }) : undefined;
  const gap = await receiptGap(project, changed, since);

  const faulty = audit ? faultyFiles(audit) : [];
  const objections: Objection[] = faulty.map((entry) => ({
    ...entry,
    digest: digestOfFiles(project, [entry.file]),
  }));
  if (gap) objections.push({ kind: "receipt", file: ".", digest });

  const findings = audit ? findingLines(audit, new Set(faulty.map(({ file }) => file))) : [];
  const reasons = [
    ...(findings.length > 0 ? ["Changed tests fail the audit:", ...findings] : []),
    ...(gap ? [gap] : []),
  ];
  const warning =
    reasons.length > 0 ? ["truegreen: this work is still unverified.", ...reasons].join("\n") : undefined;

  const memory = recall(project);
  const { action, covers } = decideStop({
    objections,
    covers: memory.covers,
    isRetry: event.isRetry,
    now: Date.now(),
  });
  const neverBlocks = decideStop({ objections, covers, isRetry: false, now: Infinity }).action !== "block";
  // Stored before a block is sent: one that could not be remembered might come again for ever.
  remember(project, { ...memory, covers, standing: neverBlocks ? { state, warning } : undefined });
  if (action !== "block") return warnOf(warning);

  const command = `npx truegreen check ${since ? `--since ${since.slice(0, 12)}` : "--full"}`;
  const next = `${findings.length > 0 ? "Repair the tests, then run" : "Run"} \`${command}\` in ${root}, and report its status as it is.`;
  return tellAgent(event, ["truegreen: this work is not verified yet.", ...reasons, next].join("\n"));
}

const warnOf = (warning: string | undefined): HookReply => (warning ? { systemMessage: warning } : {});

/** A digest of all that the answer to a stop depends on. */
function stateOf(project: Project, { analyzer }: Ports, since: string | undefined, digest: string): string {
  const receipt = statSync(latestReceiptPath(project), { throwIfNoEntry: false });
  return sha256(JSON.stringify([since, digest, receipt?.mtimeMs, project.config, analyzer.fingerprint]));
}

/** Where the session began; where the history has been rewritten or left since, where the two part. */
async function startOf(root: string, { base }: AgentSession): Promise<string | undefined> {
  if (base === null) return undefined;
  const shared = await git(root, "merge-base", "--end-of-options", base, "HEAD");
  return shared?.trim() ?? (await headCommit(root)) ?? undefined;
}

const faultyFiles = ({ directive, problems }: Audit): Omit<Objection, "digest">[] => [
  ...problems.map(({ file }) => ({ kind: "unjudged" as const, file })),
  ...directive.filesToRewrite.map(({ file }) => ({ kind: "rewrite" as const, file })),
];
