import { unique } from "../text/lists.js";
import type { Receipt } from "./receipt.js";

/** A sentence for a run of which a part is known only by the runner's own report. */
export function describeEvidence({ runners = [] }: Partial<Pick<Receipt, "runners">>): string | undefined {
  const names = unique(runners.filter(({ evidence }) => evidence === "report").map(({ name }) => name));
  return names.length > 0 ? `The evidence is the runner's own report (${names.join(", ")}).` : undefined;
}
