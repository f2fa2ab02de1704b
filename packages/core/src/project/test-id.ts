import * as z from "zod";
import { lineNumber, projectPath } from "../contract/document.js";

/** What tells a test from every other in one tree. */
export const testIdSchema = z.object({
  file: projectPath,
  /** The line of its declaration, where the runner tells. */
  line: lineNumber.optional(),
  name: z.string(),
  suites: z.array(z.string()),
  /** The runner's own project, where it has several. */
  project: z.string().optional(),
});
export type TestId = z.infer<typeof testIdSchema>;

/** The same for every result of one test, as long as its file is unchanged. */
export const testKey = ({ file, line, suites, name, project }: TestId): string =>
  JSON.stringify([file, line, suites, name, project]);

/** How a test is shown. It is also how a test is known from one version of its file to the next, as lines move. */
export const fullTitle = ({ suites, name }: { suites: readonly string[]; name: string }): string =>
  [...suites, name].join(" > ");

export const haveSameTitle = (a: TestId, b: TestId): boolean =>
  a.file === b.file && fullTitle(a) === fullTitle(b);
