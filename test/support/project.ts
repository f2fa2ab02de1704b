import { execFileSync, spawn } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const REPOSITORY = path.resolve(import.meta.dirname, "../..");
export const CLI = path.join(REPOSITORY, "dist/cli.js");

export type Files = Record<string, string | object>;

/** A real project in a temporary folder, removed after the test. Objects are written as JSON. */
export function createProject(files: Files, { installed = false } = {}) {
  const root = realpathSync(mkdtempSync(path.join(os.tmpdir(), "project-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  // Lends the project our own Jest and Vitest.
  if (installed) symlinkSync(path.join(REPOSITORY, "node_modules"), path.join(root, "node_modules"));

  const write = (more: Files) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      writeFileSync(path.join(root, name), typeof content === "string" ? content : JSON.stringify(content));
    }
  };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], {
      cwd: root,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  write(files);

  return {
    root,
    write,
    git,
    read: (name: string) => readFileSync(path.join(root, name), "utf8"),
    remove: (name: string) => rmSync(path.join(root, name), { recursive: true }),
    /** Commits everything, and gives the commit. */
    commit(message = "work") {
      git("init", "--quiet", "--initial-branch=main");
      git("add", "--all", "--", ".", ":!node_modules");
      git("commit", "--quiet", "--allow-empty", "--message", message);
      return git("rev-parse", "HEAD");
    },
    cli: (args: string[], options: CliOptions = {}) => runCli(root, args, options),
  };
}

interface CliOptions {
  input?: string;
  env?: Record<string, string | undefined>;
}

/** Runs the built command as a user would, outside CI. `child` is there to be signalled. */
export function runCli(cwd: string, args: string[], { input = "", env = {} }: CliOptions = {}) {
  const outsideCi = { CI: undefined, GITHUB_ACTIONS: undefined, FORCE_COLOR: undefined };
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, ...outsideCi, ...env },
  });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  child.stdin.on("error", () => undefined).end(input);
  const done = new Promise<{ exit: number | null; stdout: string; stderr: string }>((resolve) =>
    child.once("close", (exit) => resolve({ exit, stdout, stderr })),
  );
  return Object.assign(done, { child });
}
