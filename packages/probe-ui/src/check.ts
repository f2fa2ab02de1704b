import type { UiProof } from "@truegreen/core/ui";

export type Check = UiProof["checks"][number];

const MOST_LISTED = 5;
const LONGEST_FAULT = 2000;

/** A check that passes when there are no faults, and otherwise lists the first few. */
export function checkOf(name: Check["name"], faults: readonly string[], whenClean: string): Check {
  const distinct = [...new Set(faults)];
  const listed = distinct.slice(0, MOST_LISTED).map(clipped);
  if (distinct.length > MOST_LISTED) listed.push(`And ${distinct.length - MOST_LISTED} more.`);
  return { name, passed: distinct.length === 0, message: listed.join("\n") || whenClean };
}

/** Drops the word that the cut falls in: half of a secret would escape redaction. */
function clipped(fault: string): string {
  if (fault.length <= LONGEST_FAULT) return fault;
  return `${fault.slice(0, Math.max(0, fault.lastIndexOf(" ", LONGEST_FAULT)))}…`;
}

/** The page cannot be judged. It ends the probe as BLOCKED. */
export class Blocked extends Error {
  constructor(
    readonly check: Check["name"],
    message: string,
  ) {
    super(message);
  }
}

/** The first line of an error, without the name of the Playwright call that threw it. */
export function causeOf(error: unknown): string {
  const [first = ""] = (error instanceof Error ? error.message : String(error)).split("\n");
  return first.replace(/^\w+\.\w+: (Error: )?/, "");
}
