import type { Audit } from "../audit/audit.js";
import { isFirm } from "../audit/finding.js";
import { compareText } from "../text/lists.js";
import type { Review } from "./quorum.js";

/** The audit's rules as a reviewer, for a project with no model. */
export function reviewByRules({ findings, problems }: Pick<Audit, "findings" | "problems">): Review {
  const firm = findings.filter(isFirm).toSorted((a, b) => compareText(a.priority, b.priority));
  const concerns = [
    ...firm.map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`),
    ...problems.map(({ file, message }) => `${file} was not judged: ${message}`),
  ];
  const verdictOf = () => {
    if (firm[0]?.priority === "P0") return "BLOCK";
    if (problems.length > 0) return "UNAVAIL";
    return firm.length > 0 ? "REVIEW-NEEDED" : "PASS";
  };
  return { reviewer: "audit rules (no model)", verdict: verdictOf(), concerns };
}
