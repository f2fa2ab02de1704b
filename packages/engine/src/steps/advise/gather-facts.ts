import {
  subjectFactsSchema,
  type AdviceFacts,
  type AdviceScope,
  type SubjectFacts,
  type SubjectReader,
} from "@truegreen/core/advisory";
import type { Operation } from "@truegreen/core/contract";
import { SOURCE_FILE } from "@truegreen/core/project";
import type { Proof } from "@truegreen/core/proof";
import { messageOf } from "@truegreen/core/text";
import * as z from "zod";
import type { Ports } from "../../ports.js";
import type { Project } from "../../project/project.js";
import { readCache, writeCache } from "../../project/store.js";
import { projectRoles } from "../../project/test-files.js";
import { readTree, sha256, treeDigest } from "../../project/tree.js";
import { auditTests } from "../audit/audit.js";
import { storedProof } from "../prove/stored-proof.js";
import { receiptFor } from "../run/receipt-for.js";

const READING_SECONDS = 300;

export async function gatherAdviceFacts(
  project: Project,
  ports: Ports,
  scope: AdviceScope,
  { gaps, ...limits }: Operation & { gaps: number; timeout?: number },
): Promise<AdviceFacts> {
  const { timeout = READING_SECONDS, signal, onEvent } = limits;
  const proof = await storedProof(project).catch((error: unknown) => {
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
  const auditOf = (paths?: readonly string[]) =>
    auditTests(project, ports, { paths, proof, smells: true, ...limits }, { recallsModels: true });

  if (scope.isWhole && scope.testFiles.length > 0) {
    const [subjects, audit] = await Promise.all([read(), auditOf()]);
    // The tests get the machine to themselves, so that our load cannot make them time out.
    const receipt = await receiptFor(project, ports, limits);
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
    receipt: await receiptFor(project, ports, { paths: tests, ...limits }),
    audit: await auditOf(tests),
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
  const role = projectRoles(project);
  const sideFiles = files.filter((file) => role(file) !== "product");
  const request = {
    projectFiles,
    testFiles,
    files,
    sideFiles,
    changedLines: since?.changedLines,
    proof: known,
    gaps,
  };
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
