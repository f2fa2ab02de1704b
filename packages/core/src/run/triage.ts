import type { Failure } from "./receipt.js";

type Triage = Pick<Failure, "class" | "likelyCause">;

const COMPILATION =
  /SyntaxError|error TS\d+|Transform failed|PARSE_ERROR|Failed to parse|Parse failure|unexpected token/i;
const UNRESOLVED =
  /Cannot find module '\.|Failed to (resolve import|load url) "?\.|does not provide an export/;
const ENVIRONMENT =
  /\bE(CONNREFUSED|ADDRINUSE|NOTFOUND|AI_AGAIN|ACCES|PERM|NOSPC|MFILE|TIMEDOUT|CONNRESET)\b|socket hang up|Cannot find (module|package) '[^.]|command not found|environment variable/;
const USER_INTERFACE = /TestingLibraryElementError|Unable to find (an? |role)|toBeVisible|toBeInTheDocument/;
const SECURITY =
  /\b(xss|csrf|ssrf|(sql|command|shell) injection|path traversal|unauthori[sz]ed|authori[sz]ation)\b/i;
const MISUSE = /\b(ReferenceError|TypeError)\b/;

export const isCompileError = ({ of, message }: Pick<Failure, "of" | "message">): boolean =>
  of === "file" && COMPILATION.test(message);

/**
 * A first guess at what kind of failure this is and where to look. It never changes a status.
 * One failure cannot show that a test is flaky, not even a timeout; only a repeat does.
 * `thrownIn` is where the innermost stack frame of the project's own lies.
 */
export function triage(
  failure: Pick<Failure, "of" | "message" | "test" | "expected">,
  thrownIn: "test" | "source" | "unknown" = "unknown",
): Triage {
  const { of, message } = failure;
  const where = thrownIn === "test" ? "bug in test" : "bug in source";
  if (of === "cut-short") return { class: "proof-integrity", likelyCause: "bug in test" };
  if (of === "reachability" || of === "ui") return { class: of, likelyCause: "bug in source" };
  if (of === "precheck") return { class: "compilation", likelyCause: "bug in source" };
  // An assertion's message quotes the values that it compared, and they may hold any word.
  const isComparison = failure.expected !== undefined || /^(AssertionError|(Error: )?expect\()/.test(message);
  if (!isComparison) {
    if (UNRESOLVED.test(message) || isCompileError(failure)) {
      return { class: "compilation", likelyCause: where };
    }
    if (ENVIRONMENT.test(message)) return { class: "environment", likelyCause: "bug in test" };
  }
  const likelyCause = !isComparison && (of === "hook" || MISUSE.test(message)) ? where : "bug in source";
  if (USER_INTERFACE.test(message)) return { class: "ui", likelyCause };
  return { class: SECURITY.test(failure.test ?? "") ? "security" : "logic", likelyCause };
}
