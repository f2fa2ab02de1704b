import { err, ok, type Result } from "neverthrow";
import { statusSchema, type Status } from "../contract/document.js";
import type { TruegreenError } from "../contract/errors.js";
import { describeEvidence } from "./describe-evidence.js";
import type { Receipt } from "./receipt.js";
import { describeScope, gapIn } from "./scope.js";
import type { ReceiptClaim } from "./validate-receipt.js";

const LEGACY_BLOCKED = ["NO_TESTS", "PARTIAL"];

const damaged = (message: string) =>
  err({
    code: "damaged-document" as const,
    message,
    hint: "Make the receipt again with `truegreen run --format text`.",
  });

/** Reads a status word. The legacy `NO_TESTS` and `PARTIAL` are BLOCKED. */
export function parseStatus(word: string): Result<Status, TruegreenError> {
  const parsed = statusSchema.safeParse(LEGACY_BLOCKED.includes(word) ? "BLOCKED" : word);
  return parsed.success ? ok(parsed.data) : damaged(`"${word}" is not a status.`);
}

/** A line break in a value would let it pass for a field of its own. */
const field = (name: string, value: string | number) =>
  `${name}: ${String(value).replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}\n`;

/** The short text form of a receipt, for task files and commit messages. */
export function receiptText(receipt: ReceiptClaim & Partial<Pick<Receipt, "scope" | "runners">>): string {
  const { status, scope, commands, counts, base, head, artifacts } = receipt;
  const evidence = describeEvidence(receipt);
  return [
    field("Verification", status),
    scope ? field("Scope", (gapIn(receipt) ? "not all of " : "") + describeScope(scope)) : "",
    ...commands.map(({ command, exit }) => field("Command", command) + field("Exit", exit ?? "none")),
    field("Result", `${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`),
    evidence ? field("Evidence", evidence) : "",
    field("Base", base ?? "none"),
    field("Head", head),
    ...artifacts.map(({ path, sha256 }) => field("Artifact", sha256 ? `${path} sha256:${sha256}` : path)),
  ].join("");
}

const FIELD = /^[ \t]*(?:[-*][ \t]+)?\**([a-z_]+)(?::\**|\*\*:)[ \t]*(.*)$/gim;

/** Reads the text form by its fields. Prose around them counts for nothing, and a field may not disagree with itself. */
export function parseReceiptText(text: string): Result<ReceiptClaim, TruegreenError> {
  const fields = [...text.replace(/^\uFEFF/, "").matchAll(FIELD)].map(([, name = "", value = ""]) => ({
    name: name.toLowerCase().replace(/_sha$/, ""),
    value: value.trim().replace(/^`([^`]*)`$/, "$1"),
  }));
  const all = (name: string) => fields.filter((entry) => entry.name === name).map(({ value }) => value);
  const conflict = ["verification", "result", "base", "head"].find((name) => new Set(all(name)).size > 1);
  if (conflict) return damaged(`The receipt's ${conflict} lines conflict: ${all(conflict).join(" / ")}.`);
  const [word] = all("verification");
  if (word === undefined) return damaged("The receipt has no `Verification:` line.");

  const [commands, exits, scopes] = [all("command"), all("exit"), all("scope")];
  const [base = ""] = all("base");
  const [result = ""] = all("result");
  const counted = (label: string) =>
    Number(
      new RegExp(`${label}: *(\\d+)|(\\d+) (?:tests? )?${label}`, "i").exec(result)?.slice(1).join("") ?? 0,
    );
  const [passed, failed] = [counted("pass(?:ed|ing)"), counted("fail(?:ed|ing|ures?)")];
  return parseStatus(word).map((status) => ({
    status,
    ...(scopes.length > 0 && { partial: !scopes.every((scope) => /^full\b/i.test(scope)) }),
    commands: Array.from({ length: Math.max(commands.length, exits.length) }, (_, position) => ({
      command: commands[position] ?? "",
      exit: /^-?\d+$/.test(exits[position] ?? "") ? Number(exits[position]) : null,
    })),
    counts: { passed, failed, skipped: counted("skipped"), executed: passed + failed },
    base: base === "none" ? null : base,
    head: all("head")[0] ?? "",
    artifacts: all("artifact").map((value) => {
      const [, path = value, sha256 = null] = /^(.*) sha256:(\S*)$/.exec(value) ?? [];
      return { path, sha256 };
    }),
  }));
}
