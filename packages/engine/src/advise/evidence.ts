import { SOURCE_FILE, subjectFactsSchema } from "@truegreen/core/internal";
import type {
  Audit,
  Model,
  Operation,
  Proof,
  Receipt,
  SubjectFacts,
  SubjectReader,
} from "@truegreen/core/internal";
import * as z from "zod";
import type { Project } from "../project/project.js";
import { readCache, writeCache } from "../project/store.js";
import { readTree, sha256, treeDigest } from "../project/tree.js";
import { messageOf } from "../refusal.js";
import type { AdviceScope } from "./scope.js";

export interface AdvisePorts {
  subjectReader: SubjectReader;
  /** The stored receipt, if it covers these test files on the tree as it is; with none named, the whole suite. */
  receipt(tests?: readonly string[]): Promise<Receipt | undefined>;
  run(tests?: readonly string[]): Promise<Receipt>;
  /** An audit of these test files, with the design rules. */
  audit(tests: readonly string[] | undefined, proof: Proof | undefined): Promise<Audit>;
  /** The stored proof, if it is about the tree as it is. */
  proof(): Promise<Proof | undefined>;
  model?: Model | undefined;
}

/** The facts that every lens reads. The receipt and the audit are absent where the code in scope has no tests. */
export interface Evidence {
  readonly scope: AdviceScope;
  readonly tests: readonly string[];
  readonly subjects: SubjectFacts;
  readonly receipt?: Receipt;
  readonly audit?: Audit;
  readonly proof?: Proof | undefined;
}

const READING_SECONDS = 300;

export async function gatherEvidence(
  project: Project,
  ports: AdvisePorts,
  scope: AdviceScope,
  { gaps, timeout = READING_SECONDS, signal, onEvent }: Operation & { gaps: number; timeout?: number },
): Promise<Evidence> {
  const proof = await ports.proof().catch((error: unknown) => {
    onEvent?.({ type: "notice", message: `The stored proof is left out. ${messageOf(error)}` });
    return undefined;
  });
  const read = async (): Promise<SubjectFacts> => {
    onEvent?.({ type: "progress", step: "advise", message: "Reading the production code" });
    const limit = AbortSignal.timeout(Math.ceil(timeout * 1000));
    try {
      const either = AbortSignal.any(signal ? [signal, limit] : [limit]);
      return await readSubjects(project, ports.subjectReader, { scope, proof, gaps, signal: either });
    } catch (error) {
      signal?.throwIfAborted();
      // The receipt and the audit still make a plan.
      const message = limit.aborted
        ? `Reading the production code took more than ${timeout} s.`
        : messageOf(error);
      return { modules: [], unread: [{ file: scope.target, message }] };
    }
  };
  if (scope.isWhole && scope.testFiles.length > 0) {
    const [subjects, stored, audit] = await Promise.all([
      read(),
      ports.receipt(),
      ports.audit(undefined, proof),
    ]);
    // The tests get the machine to themselves, so that our load cannot make them time out.
    const receipt = stored ?? (await ports.run());
    return { scope, tests: scope.testFiles, subjects, receipt, audit, proof };
  }
  const subjects = await read();
  const related = subjects.modules.flatMap(({ directTests, tests }) =>
    directTests.length > 0 ? directTests : tests,
  );
  const named = scope.testFiles.filter((test) => scope.files.includes(test));
  const hasOwnCode = subjects.modules.some(({ file }) => scope.files.includes(file));
  const tests = [...new Set([...named, ...(hasOwnCode ? related : [])])].sort();
  if (tests.length === 0) return { scope, tests, subjects, proof };
  return {
    scope,
    tests,
    subjects,
    proof,
    receipt: (await ports.receipt(tests)) ?? (await ports.run(tests)),
    audit: await ports.audit(tests, proof),
  };
}

const cachedSchema = z.object({ key: z.string(), facts: subjectFactsSchema });

async function readSubjects(
  project: Project,
  reader: SubjectReader,
  { scope, proof, gaps, signal }: { scope: AdviceScope; proof?: Proof; gaps: number; signal?: AbortSignal },
): Promise<SubjectFacts> {
  const { projectFiles, testFiles, files, since } = scope;
  // A proof of some of the tests cannot say what the others miss.
  const isOfAllTests =
    proof?.scope.targets.every((target) => target === ".") && !proof.shard && proof.unfinished.length === 0;
  const isOfThisScope = !proof?.scope.regression && [undefined, since?.commit].includes(proof?.scope.since);
  const known =
    proof && isOfAllTests && isOfThisScope
      ? { functions: proof.functions, mutants: proof.mutants }
      : undefined;
  const request = { projectFiles, testFiles, files, changedLines: since?.changedLines, proof: known, gaps };
  const read = () => reader.read({ root: project.root, ...request, signal });
  if (!project.cache) return read();

  const inputs = projectFiles.filter((file) => SOURCE_FILE.test(file) || /\.(json|d\.ts)$/.test(file));
  const key = sha256(
    JSON.stringify([reader.name, reader.fingerprint, request, treeDigest(readTree(project.root, inputs))]),
  );
  const entry = `advise/${gaps > 0 ? "subjects" : "outline"}.json`;
  const cached = readCache(project, entry, cachedSchema);
  if (cached?.key === key) return cached.facts;
  const facts = project.secrets.maskAll(await read());
  writeCache(project, entry, { key, facts });
  return facts;
}
