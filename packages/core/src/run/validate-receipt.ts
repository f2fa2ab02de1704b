import type { RejectionCode } from "../contract/codes.js";
import type { Status } from "../contract/document.js";
import type { Counts, Note, Receipt } from "./receipt.js";
import { countTests, isGreen, runStatus } from "./status.js";

/** What a receipt claims, in whichever form it came. A `Receipt` is one. */
export interface ReceiptClaim extends Partial<
  Pick<Receipt, "tests" | "failures" | "blockers" | "warnings" | "digest">
> {
  status: Status;
  /** What the text form's `Scope` line says, where it has one. */
  partial?: boolean | undefined;
  commands: readonly { command: string; exit: number | null }[];
  counts: Counts;
  base: string | null;
  head: string;
  artifacts: readonly { path: string; sha256: string | null }[];
}

/** What the caller has measured. A check whose measurement is absent is not made. */
export interface Observed {
  /** The digest of the receipt's fields as they are now. */
  digest?: string | undefined;
  /** The digest of the tree as it is now. */
  head?: string | undefined;
  /** Each declared artifact's hash; null where it is missing. */
  artifacts?: Readonly<Record<string, string | null>> | undefined;
}

const SHA_256 = /^[\da-f]{64}$/;
const COMMIT = /^([\da-f]{40}|[\da-f]{64})$/;
const PLACEHOLDER = /^(TODO|TBD|N\/A|UNKNOWN|PENDING|-|\?|<.*>|\{\{.*\}\})$/is;

const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value.trim());

/** Every reason to reject a receipt as evidence of a green run. None means that it is valid. */
export function validateReceipt(receipt: ReceiptClaim, observed: Observed = {}): Note<RejectionCode>[] {
  const { status, commands, counts, base, head } = receipt;
  const reasons: Note<RejectionCode>[] = [];
  const reject = (code: RejectionCode, message: string) => reasons.push({ code, message });

  if (observed.digest !== undefined && observed.digest !== receipt.digest) {
    reject("edited", "The receipt was edited: its digest does not match its content.");
  }
  if (!isGreen(status)) reject("not-green", `The run's status is ${status}.`);
  else if (contradictsItself(receipt))
    reject("conflict", `The status is ${status}, but the results say otherwise.`);
  if (counts.executed === 0) reject("nothing-executed", "No test was executed.");
  if (counts.failed > 0) reject("failures", `Failed tests: ${counts.failed}.`);

  if (commands.length === 0) reject("empty-command", "The receipt names no command.");
  for (const { command, exit } of commands) {
    if (command.trim() === "") reject("empty-command", "A command is empty.");
    if (isPlaceholder(command)) reject("placeholder", `The command is a placeholder: ${command}`);
    if (exit !== 0)
      reject("exit", `\`${command}\` ${exit === null ? "has no exit code" : `exited ${exit}`}.`);
  }

  const anchors = [
    ["head", head, SHA_256] as const,
    ...(base === null ? [] : [["base", base, COMMIT] as const]),
  ];
  for (const [name, value, shape] of anchors) {
    if (isPlaceholder(value)) reject("placeholder", `The ${name} is a placeholder: ${value}`);
    else if (!shape.test(value))
      reject("missing-provenance", `The ${name} is missing, or is not a full hash.`);
  }
  if (observed.head !== undefined && observed.head !== head)
    reject("stale", "The tree has changed since the run.");

  return [...reasons, ...receipt.artifacts.flatMap((artifact) => artifactFault(artifact, observed) ?? [])];
}

function contradictsItself(receipt: ReceiptClaim): boolean {
  const { status, counts, tests, failures = [], blockers = [], warnings } = receipt;
  const recounted = tests ? countTests(tests) : { ...counts, executed: counts.passed + counts.failed };
  const keys = ["passed", "failed", "skipped", "executed"] as const;
  if (keys.some((key) => recounted[key] !== counts[key])) return true;
  const due = runStatus({ counts, failures, blockers, warnings: warnings ?? [] });
  return warnings ? due !== status : !isGreen(due);
}

function artifactFault(
  { path, sha256 }: ReceiptClaim["artifacts"][number],
  observed: Observed,
): Note<RejectionCode> | undefined {
  const fault = (code: RejectionCode, problem: string) => ({
    code,
    message: `The artifact ${path} ${problem}.`,
  });
  if (path.trim() === "" || isPlaceholder(path)) return fault("placeholder", "is a placeholder");
  if (/^([\\/]|[a-z]:)|(^|[\\/])\.\.([\\/]|$)/i.test(path))
    return fault("artifact-outside", "is outside the project");
  if (!SHA_256.test(sha256 ?? "")) return fault("artifact-unhashed", "has no SHA-256");
  if (!observed.artifacts || observed.artifacts[path] === sha256) return undefined;
  return fault("artifact-changed", observed.artifacts[path] ? "has another hash now" : "is missing");
}
