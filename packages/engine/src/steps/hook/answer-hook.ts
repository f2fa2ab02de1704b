import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Operation } from "@truegreen/core/contract";
import { findingLines, tellAgent, type HookEvent, type HookReply } from "@truegreen/core/hook";
import { isOutside } from "@truegreen/core/project";
import type { Ports } from "../../ports.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { testFiles } from "../../project/test-files.js";
import { auditTests } from "../audit/audit.js";
import { answerStop } from "./answer-stop.js";
import { isCode } from "./changed-code.js";
import { followSession } from "./session.js";

export interface HookSettings extends Operation {
  /** A git ref that changes are measured against. Default: the commit that the agent's session began at. */
  since?: string;
  /** Seconds. */
  timeout?: number;
}

/** Answers one event of a coding agent. An empty reply lets the agent go on. */
export async function answerHook(
  project: Project,
  ports: Ports,
  event: HookEvent,
  settings: HookSettings,
): Promise<HookReply> {
  const edited = event.type === "edit" ? sourcesIn(project, event.cwd, event.files) : [];
  const session = await followSession(project, event, edited);
  if (event.type === "stop") return answerStop(project, ports, event, session, settings);

  const paths = testFiles(project, edited);
  if (paths.length === 0) return {};
  const { signal, timeout } = settings;
  const audit = await auditTests(project, ports, { paths, signal, timeout });
  const lines = findingLines(audit, new Set(paths));
  if (lines.length === 0) return {};
  const outlook = audit.directive.rewriteRequired
    ? ["These tests fail the audit until that is repaired."]
    : [];
  return tellAgent(event, ["truegreen audited the tests that you edited:", ...lines, ...outlook].join("\n"));
}

/** The project's own code among those that an event names. */
const sourcesIn = ({ root }: Project, cwd: string | undefined, files: readonly string[]) =>
  files
    .map((file) => path.resolve(root, cwd ?? ".", file))
    .filter((file) => existsSync(file))
    .map((file) => toProjectPath(root, realpathSync(file)))
    .filter((file) => isCode(file) && !isOutside(file) && !file.split("/").includes("node_modules"));
