import { judgeShape } from "@truegreen/core/advisory";
import type { Audit } from "@truegreen/core/audit";
import type { Receipt } from "@truegreen/core/run";
import { duration } from "@truegreen/core/text";
import { segmentsOf } from "../remarks/segments.js";
import type { Shape } from "./report-data.js";

/** Tests and time per layer. The audit gives the layers, and the receipt the times. */
export function reportShape(audit: Audit, receipt: Receipt | undefined): Shape {
  const times = new Map<string, number>();
  for (const { file, line = 0, durationMs } of receipt?.tests ?? []) {
    // The cases of a table share their line.
    times.set(`${line} ${file}`, (times.get(`${line} ${file}`) ?? 0) + durationMs);
  }
  const tests = audit.files.flatMap(({ file, tests: own }) =>
    own.map((test) => ({ ...test, file, durationMs: times.get(`${test.line} ${file}`) })),
  );
  const { shape, layers, pathologies } = judgeShape(tests);
  return {
    name: shape?.replaceAll("-", " "),
    layers: layers.toReversed().map(({ layer, durationMs }) => ({
      name: layer === "e2e" ? "end-to-end" : layer,
      time: durationMs === null ? undefined : duration(durationMs),
      segments: segmentsOf(
        "audit",
        tests.filter((test) => test.layer === layer),
      ),
    })),
    problems: pathologies.map(({ message, remedy }) => ({ message, remedy })),
  };
}
