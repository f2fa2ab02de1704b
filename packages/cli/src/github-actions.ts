import { appendFileSync } from "node:fs";
import { indented } from "@truegreen/reporters";
import { render, type RenderOptions } from "@truegreen/sdk";

/** GitHub drops a summary above 1 MiB. A character takes at most three bytes. */
const LONGEST_SUMMARY = 300_000;

/**
 * On GitHub Actions, marks what a document found on its lines, and adds the document to the job's summary.
 */
export async function tellGithub(document: { kind: string }, options: RenderOptions): Promise<void> {
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY: summaryFile } = process.env;
  if (GITHUB_ACTIONS !== "true") return;
  // The runner reads commands from stderr too, which leaves stdout to the document.
  process.stderr.write(await render(document, "github", options).unwrapOr(""));
  if (!summaryFile) return;
  const markdown = await render(document, "markdown", options);
  const summary = markdown.isOk()
    ? markdown.value
    : indented(await render(document, "pretty", options).unwrapOr(""), 4);
  try {
    appendFileSync(summaryFile, `${clipped(summary)}\n\n`);
  } catch (error) {
    // The result stands without its summary.
    process.stderr.write(`The job summary was not written: ${(error as Error).message}\n`);
  }
}

function clipped(summary: string): string {
  if (summary.length <= LONGEST_SUMMARY) return summary;
  const wholeLines = summary.slice(0, summary.lastIndexOf("\n", LONGEST_SUMMARY) + 1);
  // A block left open would swallow whatever is appended after it.
  const openFence = (wholeLines.match(/^`{3,}/gm) ?? []).reduce((open, fence) => {
    if (!open) return fence;
    return fence.length >= open.length ? "" : open;
  }, "");
  return `${wholeLines}${openFence}\n\nThe rest is too long for a job summary.`;
}
