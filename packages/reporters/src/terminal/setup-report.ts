import type { Setup, SetupFile } from "@truegreen/core/setup";
import { oneLine, plural } from "@truegreen/core/text";
import { indented, plain, type Terminal } from "./terminal.js";

export function setupReport(setup: Setup, terminal: Terminal): string {
  return `${setupPlan(setup, terminal)}\n\n${setupOutcome(setup, terminal)}`;
}

/** What was found, and what is to be written. */
export function setupPlan({ commands, trial, files, notes }: Setup, terminal: Terminal): string {
  const { colors } = terminal;
  const found = commands.map(({ directory, command, runner }) => {
    const place = directory === "." ? "" : ` in ${directory}`;
    return oneLine(`Tests run with \`${command}\`${place}${runner ? ` (${runner})` : ""}.`);
  });
  return [
    [...found, ...(trial ? [`The trial run gave ${trial}`] : [])].join("\n"),
    ...files.map((file) => fileSection(file, terminal)),
    notes.map((note) => `${colors.yellow("!")} ${terminal.wrap(oneLine(note), 2).trimStart()}`).join("\n"),
  ]
    .filter(Boolean)
    .map((section) => `\n${section}`)
    .join("\n");
}

function fileSection({ file, action, reason, patch }: SetupFile, { colors }: Terminal): string {
  const lines = plain(patch).trimEnd().split("\n").slice(2);
  const colorOf = (line: string) => ({ "+": colors.green, "-": colors.red })[line.charAt(0)] ?? colors.dim;
  const shown = lines
    .filter((line) => !line.startsWith("@@"))
    .map((line) => indented(colorOf(line)(line), 2));
  return [`${action} ${colors.bold(oneLine(file))}: ${colors.dim(reason)}`, ...shown].join("\n");
}

export function setupOutcome({ files, written }: Setup, { colors }: Terminal): string {
  const changed = files.filter(({ action }) => action !== "keep").length;
  if (changed === 0) return `${colors.bold(colors.green("✓ Already set up."))} Nothing was changed.`;
  if (!written) return colors.bold("Nothing was written.");
  return `${colors.bold(colors.green(`✓ Wrote ${plural(changed, "file")}.`))} Review and commit, then run \`truegreen check\`.`;
}
