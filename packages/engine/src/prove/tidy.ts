import { compareText, type Proof } from "@truegreen/core/internal";

/** Other steps match on these, so a password that happens to be a file's name must not change them. */
const IDENTIFIERS = new Set(["file", "head", "since", "id", "kind", "verdict", "status", "cause"]);

/** Puts the lists in order, and takes secrets and the copy's own path out of every text. */
export function tidy(redact: (text: string) => string, proof: Proof): Proof {
  const clean = (text: string) => redact(text.replace(/(file:\/\/)?\S*\/truegreen-\w{6}\/copy\//g, "/"));
  const cleaned = JSON.parse(
    JSON.stringify(proof, (key, value: unknown) =>
      typeof value === "string" && !IDENTIFIERS.has(key) ? clean(value) : value,
    ),
  ) as Proof;
  for (const list of [
    cleaned.tests,
    cleaned.functions,
    cleaned.mutants,
    cleaned.unexecutedAssertions,
    cleaned.unfinished,
  ]) {
    list.sort(
      (a: { file: string; line?: number }, b: typeof a) =>
        compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
    );
  }
  return cleaned;
}
