import { writeAdvisory, type Advisory, type Design } from "@truegreen/core/advisory";
import type { AnalysisReport, Audit } from "@truegreen/core/audit";
import type { Check } from "@truegreen/core/check";
import type { Diff } from "@truegreen/core/diff";
import type { Proof } from "@truegreen/core/proof";
import type { Quorum } from "@truegreen/core/review";
import type { Rewrite } from "@truegreen/core/rewrite";
import { receiptText, type Bundle, type Receipt, type Verification } from "@truegreen/core/run";
import type { Setup } from "@truegreen/core/setup";
import { githubAnnotations } from "./ci/github.js";
import { sarif } from "./ci/sarif.js";
import { ctrf, junit } from "./ci/test-reports.js";
import type { ProjectView, ReportContext } from "./context.js";
import { htmlReport } from "./html/html-report.js";
import { testAuditLog } from "./logs/test-audit.js";
import { toYaml } from "./logs/to-yaml.js";
import { auditMarkdown } from "./markdown/audit.js";
import { checkMarkdown } from "./markdown/check.js";
import { designMarkdown } from "./markdown/design.js";
import { diffMarkdown } from "./markdown/diff.js";
import { proofMarkdown } from "./markdown/proof.js";
import { quorumMarkdown } from "./markdown/quorum.js";
import { receiptMarkdown } from "./markdown/receipt.js";
import { rewriteMarkdown } from "./markdown/rewrite.js";
import type { Reportable } from "./remarks/step-results.js";
import { adviseReport } from "./terminal/advise-report.js";
import { analysisReport } from "./terminal/analysis-report.js";
import { auditReport } from "./terminal/audit-report.js";
import { checkReport } from "./terminal/check-report.js";
import { designReport } from "./terminal/design-report.js";
import { diffReport } from "./terminal/diff-report.js";
import { proveReport } from "./terminal/prove-report.js";
import { receiptReport } from "./terminal/receipt-report.js";
import { reviewReport } from "./terminal/review-report.js";
import { rewriteReport } from "./terminal/rewrite-report.js";
import { setupReport } from "./terminal/setup-report.js";
import { createTerminal, type Terminal } from "./terminal/terminal.js";
import { verificationReport } from "./terminal/verification-report.js";
import { bundleText } from "./text/bundle.js";

interface Documents {
  advisory: Advisory;
  analysis: AnalysisReport;
  audit: Audit;
  bundle: Bundle;
  check: Check;
  design: Design;
  diff: Diff;
  proof: Proof;
  quorum: Quorum;
  receipt: Receipt;
  rewrite: Rewrite;
  setup: Setup;
  verification: Verification;
}
export type DocumentKind = keyof Documents;

type Writer<Document> = (document: Document, context: ReportContext) => string | Promise<string>;

/** One way to write documents: a function for each kind that it serves, and under `any` one for all the others. */
export type Format = { [Kind in DocumentKind]?: Writer<Documents[Kind]> } & { any?: Writer<object> };

const inTerminal =
  <Document>(
    report: (document: Document, terminal: Terminal, view: ReportContext) => string,
  ): Writer<Document> =>
  (document, context) =>
    report(document, createTerminal(context.terminal, context.root), context);

/** For the formats that point to lines of the project. */
function withProject(
  report: (project: ProjectView, document: Reportable) => string | Promise<string>,
): Format {
  const write: Writer<Reportable> = async (document, { project }) => report(await project(), document);
  return { check: write, receipt: write, audit: write, proof: write, diff: write };
}

/** Every format, by the name that `--format` and `render` take. */
export const FORMATS = {
  pretty: {
    advisory: inTerminal(adviseReport),
    analysis: inTerminal(analysisReport),
    audit: inTerminal(auditReport),
    check: inTerminal(checkReport),
    design: inTerminal(designReport),
    diff: inTerminal(diffReport),
    proof: inTerminal(proveReport),
    quorum: inTerminal(reviewReport),
    receipt: inTerminal(receiptReport),
    rewrite: inTerminal(rewriteReport),
    setup: inTerminal(setupReport),
    verification: inTerminal(verificationReport),
  },
  json: { any: (document) => `${JSON.stringify(document, null, 2)}\n` },
  yaml: {
    any: async (document) => (await import("yaml")).stringify(document),
    audit: (audit) => toYaml(testAuditLog(audit, new Date())),
  },
  markdown: {
    advisory: writeAdvisory,
    audit: auditMarkdown,
    check: checkMarkdown,
    design: designMarkdown,
    diff: diffMarkdown,
    proof: proofMarkdown,
    quorum: quorumMarkdown,
    receipt: (receipt) => receiptMarkdown(receipt),
    rewrite: rewriteMarkdown,
  },
  text: { receipt: receiptText, bundle: bundleText },
  html: withProject(htmlReport),
  github: withProject(githubAnnotations),
  sarif: {
    audit: (audit) => sarif({ audit }),
    check: (check) => sarif(check),
    diff: async (diff, { project }) => sarif({ diff }, await (await project()).repositoryFolder()),
  },
  ctrf: { receipt: ctrf },
  junit: { receipt: junit },
  patch: { rewrite: ({ files, exports = [] }) => [...exports, ...files].map(({ patch }) => patch).join("") },
} satisfies Record<string, Format>;

/** The formats of a table that serve one kind of document, each as its function. */
export function writersOf(
  kind: string,
  formats: Readonly<Record<string, Format>> = FORMATS,
): Map<string, Writer<object>> {
  const writers = Object.entries(formats).flatMap(([name, format]) => {
    const write = (format[kind as DocumentKind] ?? format.any) as Writer<object> | undefined;
    return write ? [[name, write] as const] : [];
  });
  return new Map(writers);
}
