import type { Verification } from "@truegreen/core/run";
import { oneLine, someOf } from "@truegreen/core/text";
import type { Terminal } from "./terminal.js";

const MOST_FILES = 10;

export function verificationReport(verification: Verification, { colors }: Terminal): string {
  const { valid, receipt, status, partial, signature, reasons, changedFiles, uncompared } = verification;
  const more = changedFiles.length - MOST_FILES;
  const facts = [
    colors.bold(valid ? colors.green("✓ VALID") : colors.red("✗ REJECTED")),
    valid ? `${status} on the tree as it is now` : oneLine(receipt),
    partial && colors.yellow("part of the suite only"),
    { none: "unsigned", unchecked: "signature not checked (--public-key)", valid: "signed", invalid: "" }[
      signature
    ],
  ];
  return [
    ...reasons.map(({ message }) => `${colors.red("✗")} ${oneLine(message)}`),
    ...changedFiles.slice(0, MOST_FILES).map((file) => colors.dim(`  changed: ${oneLine(file)}`)),
    ...(more > 0 ? [colors.dim(`  … and ${more} more`)] : []),
    ...(uncompared.length > 0
      ? [colors.dim(`Not compared in this checkout: ${oneLine(someOf(uncompared, MOST_FILES))}.`)]
      : []),
    ...(valid ? [] : [colors.dim("Run `truegreen run` for a new receipt.\n")]),
    facts.filter(Boolean).join(colors.dim(" · ")),
  ].join("\n");
}
