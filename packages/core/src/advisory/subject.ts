import * as z from "zod";
import { count, lineNumber, projectPath } from "../contract/document.js";
import type { Port } from "../contract/port.js";
import type { Stretch } from "../project/paths.js";
import type { Proof } from "../proof/proof.js";

/** One call and what it gave. Every field is JavaScript source, which runs as it is written. */
const exampleSchema = z.object({
  /** The export that the call starts from, and the name that the call gives it. */
  entry: z.object({ name: z.string(), exported: z.string() }),
  /** Statements that come before the call. */
  arrange: z.array(z.string()),
  call: z.string(),
  isAsync: z.boolean(),
  /** `like` is an object of some class, of which only the own properties are given. */
  result: z.union([
    z.object({ returns: z.string(), like: z.boolean() }),
    z.object({ throws: z.string(), message: z.string() }),
  ]),
  /** What the object shows afterwards, where the call changed it. */
  effects: z.array(z.object({ read: z.string(), value: z.string() })),
});
export type Example = z.infer<typeof exampleSchema>;

/** A behavior of production code that no test checks. */
const gapSchema = z.object({
  kind: z.enum(["function", "branch", "boundary", "error-path", "mutant"]),
  function: z.string(),
  line: lineNumber,
  /** The situation that no test brings about, such as "`total < 0` is true". Empty for a whole function. */
  situation: z.string(),
  /** A change to the code that the suite would miss. */
  change: z.string(),
  /**
   * How that is known. `proof`: it was tried. `replay`: the tests were followed through the code.
   * `unreached`: no test leads there. `unmentioned`: no test holds the text that this path gives.
   * `own-tests`: the module's own tests miss it, and more distant ones could not be followed.
   */
  basis: z.enum(["proof", "replay", "unreached", "unmentioned", "own-tests"]),
  /** The test file that a new test would belong in. */
  home: projectPath.optional(),
  /** A call that gives another result once that change is made. */
  example: exampleSchema.optional(),
  /** Where no call could be worked out: what the source says of the path. */
  reading: z.object({ call: z.string(), given: z.array(z.string()), outcome: z.string() }).optional(),
});
export type Gap = z.infer<typeof gapSchema>;

const hardWiringSchema = z.object({
  kind: z.enum(["clock", "randomness", "io", "constructed", "singleton", "static-factory", "import-effect"]),
  /** Empty at the top of the module. */
  function: z.string(),
  line: lineNumber,
  code: z.string(),
});
export type HardWiring = z.infer<typeof hardWiringSchema>;

const subjectModuleSchema = z.object({
  file: projectPath,
  /** The test files that lead to it, the closest first. */
  tests: z.array(projectPath),
  /** Those of them that import it themselves. */
  directTests: z.array(projectPath),
  functions: z.object({ logic: count, orchestration: count, glue: count }),
  /** How much harm a bug in it is likely to do. It serves only to compare the modules of one project. */
  risk: z.number().optional(),
  hardWired: z.array(hardWiringSchema),
  gaps: z.array(gapSchema),
  /** What the exports of a module without tests do today. */
  observations: z.array(
    z.object({ function: z.string(), line: lineNumber, examples: z.array(exampleSchema) }),
  ),
});
export type SubjectModule = z.infer<typeof subjectModuleSchema>;

/** Sorts the riskiest module first. */
export const byRisk = (a: Pick<SubjectModule, "risk">, b: Pick<SubjectModule, "risk">): number =>
  (b.risk ?? 0) - (a.risk ?? 0);

export const subjectFactsSchema = z.object({
  modules: z.array(subjectModuleSchema),
  /** Production files that could not be read, each with the cause. */
  unread: z.array(z.object({ file: projectPath, message: z.string() })),
});
export type SubjectFacts = z.infer<typeof subjectFactsSchema>;

export interface SubjectRequest {
  /** The project's absolute path. */
  root: string;
  /** Every unignored file of the project. */
  projectFiles: readonly string[];
  /** All of the project's test files. */
  testFiles: readonly string[];
  /** The files in scope that are not the product. One counts only where a test imports it. */
  sideFiles?: readonly string[];
  /** The files in scope. A test file stands for the modules that it imports. */
  files: readonly string[];
  /** Against a diff: the first and last lines of each changed stretch. Other functions have no gaps. */
  changedLines?: Readonly<Record<string, readonly Stretch[]>>;
  /** What breaking the code showed of the whole suite. */
  proof?: Pick<Proof, "functions" | "mutants">;
  /** About how many gaps to work out. With 0, no code is evaluated. */
  gaps: number;
  signal?: AbortSignal;
}

/** Reads production code. Whatever it evaluates has no way to files, the network or processes. */
export interface SubjectReader extends Port {
  /** Changes whenever the same input could give another result. */
  readonly fingerprint: string;
  read(request: SubjectRequest): Promise<SubjectFacts>;
}
