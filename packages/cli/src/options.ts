import { LONGEST_SECONDS } from "@truegreen/core/run";
import { writersOf } from "@truegreen/reporters";
import type { Shard } from "@truegreen/sdk";
import { InvalidArgumentError, Option } from "commander";

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${LONGEST_SECONDS}.`);
}

export function parsePercent(text: string): number {
  if (/^\d+(\.\d+)?%?$/.test(text) && Number.parseFloat(text) <= 100) return Number.parseFloat(text);
  throw new InvalidArgumentError("Give a percentage from 0 to 100.");
}

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new InvalidArgumentError("Give it as i/n, with i from 1 to n: 2/4.");
}

export const shardOption = (): Option =>
  new Option("--shard <i/n>", "do one of n parts; `merge` joins the results").argParser(parseShard);

function formatsOf(kinds: readonly string[]): string[] {
  const names = ["pretty", "json", "yaml", ...kinds.flatMap((kind) => [...writersOf(kind).keys()])];
  return [...new Set(names), ...(kinds.includes("receipt") ? ["dsse"] : [])];
}

export const sharedOptions = (kinds: readonly string[] = []): Option[] =>
  [
    new Option("--cwd <dir>", "the project's folder"),
    new Option("--format <format>", "how to write the result").choices(formatsOf(kinds)).default("pretty"),
    new Option("--output <file>", "write the result to a file"),
    new Option("--out-dir <dir>", "where documents and the cache are stored (default: .truegreen)"),
    new Option("--no-cache", "neither read nor write the cache"),
    new Option("--since <ref>", "look only at what changed since a git commit"),
    new Option("--timeout <seconds>", "stop a step after this long").argParser(parseSeconds),
    new Option("--strict", "exit 1 on warnings too"),
    new Option("--config <file>", "the configuration file"),
    new Option("--plugin", "load the configured plugin, even in audit, hook and mcp"),
    new Option("--no-plugin", "never load the configured plugin"),
  ].map((option) => option.helpGroup("Shared options:"));

export const budgetOption = (): Option =>
  new Option("--budget <seconds>", "stop breaking code in time, and say what is left").argParser(
    parseSeconds,
  );

export const acceptOption = (): Option =>
  new Option(
    "--accept <id>",
    "let a finding of the change stand; repeatable, or a list with commas",
  ).argParser((ids: string, earlier?: string[]) => [
    ...(earlier ?? []),
    ...ids.split(/[\s,]+/).filter(Boolean),
  ]);

export const minScoreOption = (): Option =>
  new Option("--min-score <percent>", "fail if the tests detect fewer of the mutants").argParser(
    parsePercent,
  );
