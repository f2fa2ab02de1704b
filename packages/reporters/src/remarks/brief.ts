import type { Advisory } from "@truegreen/core/advisory";
import { clipped } from "@truegreen/core/text";
import * as z from "zod";
import { collectRemarks } from "./collect-remarks.js";
import type { Group, Remark } from "./remark.js";
import { segmentsOf } from "./segments.js";
import { stepResultsOf, type Reportable } from "./step-results.js";
import { cautionsOf, headlineOf, statusOf, tally } from "./verdict.js";

const itemSchema = z.object({
  kind: z.string().describe("failure, P0, P1, P2, weakening or gap; for advice, the section"),
  rule: z.string().optional(),
  file: z.string().optional(),
  line: z.number().optional(),
  message: z.string(),
  tests: z.array(z.string()).optional().describe("The first few tests that it concerns"),
  fix: z.string().optional(),
});
type Item = z.infer<typeof itemSchema>;

export const briefSchema = z.object({
  status: z
    .string()
    .describe(
      "PASS, PASS_WITH_WARNINGS, FAIL or BLOCKED; for advice on a green run, CLEAN, CONCERNS or BLOCKING",
    ),
  summary: z.string(),
  steps: z.record(z.string(), z.string()).describe("What each step counted"),
  cautions: z.array(z.string()).describe("What limits the result"),
  items: z.array(itemSchema).describe("What to act on, worst first"),
  omitted: z.number().describe("How many more items there are"),
});
export type Brief = z.infer<typeof briefSchema>;

const TO_ACT_ON: readonly Group[] = ["failure", "P0", "P1", "P2", "weakening", "gap"];
const MOST_TESTS = 3;
const MOST_CAUTIONS = 10;
const LONGEST_TEXT = 600;

/** A document in few enough words for a chat message or an agent's context, with at most `limit` items. */
export function briefOf(document: Reportable | Advisory, limit = 20): Brief {
  const { items, cautions, ...rest } =
    document.kind === "advisory" ? ofAdvisory(document) : ofResults(document);
  return {
    ...rest,
    cautions: cautions.slice(0, MOST_CAUTIONS).map((caution) => clipped(caution, LONGEST_TEXT)),
    items: items.slice(0, limit).map((item) => ({ ...item, message: clipped(item.message, LONGEST_TEXT) })),
    omitted: Math.max(0, items.length - limit),
  };
}

function ofResults(document: Reportable): Omit<Brief, "omitted"> {
  const results = stepResultsOf(document);
  const { receipt, audit, proof } = results;
  const audited = audit?.files.flatMap(({ tests }) => tests);
  return {
    status: statusOf(document),
    summary: headlineOf(document),
    steps: {
      ...(receipt && { run: tally(segmentsOf("run", receipt.tests)) }),
      ...(audited && { audit: tally(segmentsOf("audit", audited)) }),
      ...(proof && { prove: tally(segmentsOf("proof", proof.tests)) }),
    },
    cautions: cautionsOf(results),
    items: collectRemarks(results)
      .filter(({ group }) => TO_ACT_ON.includes(group))
      .map(ofRemark),
  };
}

const ofRemark = ({ group, rule, file, line, message, diff, tests, points }: Remark): Item => ({
  kind: group,
  rule,
  file,
  line,
  message: diff ? `${message}\n- ${diff.removed}\n+ ${diff.added}` : message,
  tests: tests?.slice(0, MOST_TESTS),
  fix: points?.find(([label]) => label === "Fix")?.[1],
});

/** The items come in the order in which the summary asks for them. */
function ofAdvisory(advisory: Advisory): Omit<Brief, "omitted"> {
  const { quality, summary, execution, status, failures, audit, specifications } = advisory;
  const concerns = (wanted: string) =>
    audit
      .filter(({ severity }) => severity === wanted)
      .map(({ severity, file, line, test, evidence, recommendation }): Item => {
        return {
          kind: severity,
          file,
          line,
          message: evidence,
          tests: test ? [test] : [],
          fix: recommendation,
        };
      });
  return {
    // An agent reads the status first, and CLEAN must not stand over red tests.
    status: execution === "FAIL" ? "FAIL" : status.incomplete ? "BLOCKED" : quality,
    summary,
    steps: { run: `${execution}: ${status.passed} passed, ${status.failed} failed.`, advise: quality },
    cautions: status.incomplete ? [status.incomplete] : [],
    items: [
      ...failures.map(({ file, test, expected, got }): Item => {
        return { kind: "failure", file, message: `Expected ${expected}, got ${got}`, tests: [test] };
      }),
      ...concerns("Blocking"),
      ...specifications.map(({ source, behavior, setup, action, assertion }): Item => {
        return { kind: "new-test", ...source, message: behavior, fix: [setup, action, assertion].join("\n") };
      }),
      ...advisory.characterizations.map(({ target, rationale, observed }): Item => {
        return { kind: "characterization", message: `${target}: ${rationale}`, fix: observed.join("\n") };
      }),
      ...advisory.tradeOffs.map(({ text }): Item => ({ kind: "design", message: text })),
      ...concerns("Advisory"),
    ],
  };
}
