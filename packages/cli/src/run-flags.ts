// The flags that `run` and `check` share.
import type { RunRequest } from "@truegreen/sdk";
import { Option } from "commander";
import type { Invocation } from "./command.js";
import { parseCount } from "./options.js";

export interface RunFlags {
  full?: boolean;
  precheck: boolean;
  repeat?: number;
  artifact?: string[];
  signKey?: string;
  ui?: string[];
  uiAuth?: string;
  uiState?: string;
  uiFlow?: string;
  uiSteps?: string;
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const signKeyOption = (): Option =>
  new Option("--sign-key <file>", "sign the receipt with an Ed25519 private key");

export const runOptions = (): Option[] => [
  new Option("--full", "run every test, whatever has changed"),
  new Option("--no-precheck", "skip the project's type-check script, on record"),
  new Option("--repeat <n>", "run n more times, in shuffled order").argParser(parseCount),
  new Option("--artifact <file>", "a file to hash into the receipt; repeatable").argParser(collect),
  signKeyOption(),
  new Option("--ui <url>", "check a page in Chromium; repeatable").argParser(collect),
  new Option("--ui-auth <url>", "check a page, signed in by --ui-state"),
  new Option("--ui-state <file>", "a Playwright storage state"),
  new Option("--ui-flow <url>", "follow --ui-steps from a page"),
  new Option("--ui-steps <file>", "a YAML list of steps"),
];

/** The flag that is of no use without another, and that other. */
export function missingFlag(flags: Partial<RunFlags> & { format: string }): [string, string] | undefined {
  if (flags.uiAuth && !flags.uiState) return ["--ui-auth", "--ui-state"];
  if (flags.uiFlow && !flags.uiSteps) return ["--ui-flow", "--ui-steps"];
  if (flags.uiSteps && !flags.uiFlow) return ["--ui-steps", "--ui-flow"];
  if (flags.uiState && !flags.uiAuth && !flags.uiFlow) return ["--ui-state", "--ui-auth"];
  return flags.format === "dsse" && !flags.signKey ? ["--format dsse", "--sign-key"] : undefined;
}

export function runRequest({ request, command, locate }: Invocation<RunFlags>): RunRequest {
  const { ui: pages = [], uiAuth, uiFlow, uiState, uiSteps, artifact, signKey, ...rest } = request;
  const storageState = locate(uiState);
  const ui = [
    ...pages.map((url) => ({ url })),
    ...(uiAuth ? [{ url: uiAuth, storageState }] : []),
    ...(uiFlow ? [{ url: uiFlow, storageState, flow: locate(uiSteps) }] : []),
  ];
  return { ...rest, command, ui, artifacts: artifact, signKey: locate(signKey) };
}
