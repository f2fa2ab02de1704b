import { existsSync } from "node:fs";
import path from "node:path";
import { createTerminal, plain } from "@truegreen/reporters";
import type { TruegreenError } from "@truegreen/sdk";
import { attempt, methodsOf, renderDocument, writeWhole } from "@truegreen/sdk/internal";
import type { CommandDefinition, ExitCode, Invocation, SharedFlags } from "./command.js";
import { tellGithub } from "./github-actions.js";
import { createProgress } from "./progress.js";
import { missingFlag } from "./run-flags.js";

const NOT_OF_THE_REQUEST = new Set(
  "cwd format output outDir cache strict config plugin all leads".split(" "),
);

/** Runs one command: wires Ctrl-C and progress to the SDK, and its result to stdout and the exit code. */
export async function invoke(
  definition: CommandDefinition<object>,
  paths: string[],
  passthrough: string[],
  flags: SharedFlags,
): Promise<ExitCode> {
  const root = path.resolve(flags.cwd ?? ".");
  const absolute = (file: string | undefined) => file && path.resolve(file);
  // A path is the project's first, and else the caller's, as a shell would have completed it.
  const inProject = (file: string) =>
    existsSync(path.resolve(root, file)) || !existsSync(file) ? file : path.resolve(file);
  const project = { cwd: root, config: flags.config && inProject(flags.config) };

  const interruption = new AbortController();
  // A second signal does not wait for the step to wind down.
  const interrupt = () => (interruption.signal.aborted ? process.exit(2) : interruption.abort());
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, interrupt);
  const progress = createProgress(process.stderr);

  const fail = ({ message, hint }: TruegreenError): ExitCode => {
    progress.clear();
    const { colors } = createTerminal(process.stderr, root);
    process.stderr.write(`${colors.red("✗")} ${plain(message)}\n  ${colors.dim(plain(hint))}\n`);
    return 2;
  };

  const plugin = flags.plugin ?? (definition.servesAgent ? false : undefined);
  const truegreen = methodsOf({ ...project, outDir: absolute(flags.outDir), cache: flags.cache, plugin });
  const { all, leads, signKey }: SharedFlags & { signKey?: string } = flags;
  const view = { ...project, all, leads };

  const present: Invocation<object>["present"] = async (outcome, exitCode) => {
    const result = await outcome;
    progress.clear();
    if (result.isErr()) return fail(result.error);
    const document = result.value;
    const terminal = flags.output ? undefined : process.stdout;
    const text = await renderDocument(document, flags.format, {
      ...view,
      terminal,
      signKey: signKey && inProject(signKey),
    });
    const written = await text.asyncAndThen((content) => attempt(() => Promise.resolve(content).then(write)));
    if (written.isErr()) return fail(written.error);
    await tellGithub(document, view);
    return exitCode(document);
  };

  function write(content: string): void {
    const text = content.endsWith("\n") ? content : `${content}\n`;
    if (flags.output) writeWhole(flags.output, text);
    else process.stdout.write(text);
  }

  const missing = missingFlag(flags);
  if (missing)
    return fail({ code: "bad-option", message: `${missing.join(" needs ")}.`, hint: `Add ${missing[1]}.` });
  const own = Object.fromEntries(Object.entries(flags).filter(([name]) => !NOT_OF_THE_REQUEST.has(name)));
  return definition.execute({
    truegreen,
    request: { ...own, paths: paths.map(inProject), signal: interruption.signal, onEvent: progress.onEvent },
    locate: (file) => file && inProject(file),
    command: passthrough.length > 0 ? passthrough : undefined,
    flags,
    present,
    fail,
  });
}
