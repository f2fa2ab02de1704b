import { isTestCode, SOURCE_FILE } from "@truegreen/core/project";
import type { Double, Test, TestFile } from "../model/model.js";
import { spanOf } from "../source/syntax.js";
import { isLowLayer, runningTests } from "./test-parts.js";

const MENTION = /(?:\/\/|\/\*|^\s*\*).*?\bdouble-waiver\b(.*)/i;
const WELL_FORMED = /^:\s*(B[123])\s*(?:—|–|--?)\s*(?!\*\/)\S/;

interface OwnDouble {
  readonly double: Double;
  /** The production module that it stands in for. */
  readonly collaborator: string;
  readonly tests: readonly Test[];
  readonly waiver: "B1" | "B2" | "B3" | "malformed" | undefined;
}

/** The doubles of the project's own code at or below component level, each with its waiver. */
export function ownDoubles(file: TestFile): OwnDouble[] {
  const low = runningTests(file).filter(isLowLayer);
  let lines: string[] | undefined;
  return file.doubles.flatMap((double) => {
    const collaborator = double.module?.kind === "file" ? double.module.file : "";
    if (double.callsThrough || !SOURCE_FILE.test(collaborator) || isTestCode(collaborator)) return [];
    const tests = low.filter((test) => test.doubles.has(double));
    if (tests.length === 0 || double.site.getSourceFile() !== file.source) return [];
    const { line } = spanOf(double.site);
    lines ??= file.source.text.split(/\r\n?|\n/);
    const above = lines[line - 2] ?? "";
    // A comment after code on the line above belongs to that code.
    const claim =
      MENTION.exec(lines[line - 1] ?? "")?.[1] ??
      (/^\s*(\/[/*]|\*)/.test(above) ? MENTION.exec(above)?.[1] : undefined);
    const reason = WELL_FORMED.exec(claim ?? "")?.[1] as "B1" | "B2" | "B3" | undefined;
    return [
      { double, collaborator, tests, waiver: claim === undefined ? undefined : (reason ?? "malformed") },
    ];
  });
}

const FORM = "`// double-waiver: B1 — reason`";

export const WAIVER_ADVICE = `Use the real code. If it holds a socket, file, database or process (B1), reads the clock, randomness or the environment (B2), or is far too slow (B3), say so on the line above: ${FORM}.`;
