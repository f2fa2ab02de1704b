import type { Bundle } from "@truegreen/core/run";
import { sorted } from "@truegreen/core/text";

export function bundleText({ runners, testFiles, exit, output, sources }: Bundle): string {
  const section = (role: string) =>
    sources
      .filter((source) => source.role === role)
      .map(({ file, text, readError }) => {
        if (readError !== undefined) return `=== ${file} ===\n[ERROR] read failed: ${file} — ${readError}`;
        return `=== ${file} ===\n${text.trim() === "" ? `[WARN] empty source: ${file}` : text.trimEnd()}`;
      });
  const production = section("production");
  return [
    `NODE VERSION: ${sorted(runners.map(({ node }) => `v${node}`)).join(", ")}`,
    `RUNNERS: ${runners.map(({ name, version }) => `${name} ${version}`).join(", ")}`,
    `TEST FILES: ${testFiles.join(", ")}`,
    `EXIT CODE: ${exit ?? "none"}`,
    "=== TEST OUTPUT ===",
    output.trimEnd(),
    "=== TEST SOURCES ===",
    ...section("test"),
    ...(production.length > 0 ? ["=== PRODUCTION SOURCES ===", ...production] : []),
    "",
  ].join("\n");
}
