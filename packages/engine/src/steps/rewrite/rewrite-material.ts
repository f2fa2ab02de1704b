import path from "node:path";
import type { Finding } from "@truegreen/core/audit";
import type { Proof } from "@truegreen/core/proof";
import type { RewriteAttempt } from "@truegreen/core/rewrite";
import type { Material } from "../../models/fence.js";
import { relatedSources, type Source } from "../../models/sources.js";
import type { Project } from "../../project/project.js";
import { testFiles } from "../../project/test-files.js";

const MOST_SURVIVORS = 40;

export interface Leads {
  projectFiles: readonly string[];
  /** The modules that the test imports or mocks. */
  dependencies: readonly string[];
  findings: readonly Finding[];
  proof: Proof;
}

/** The production code that a test is about. A hollow test may import none of it, so names count too. */
export function subjectsOf(project: Project, test: Source, leads: Leads, budget: number): Source[] {
  const { projectFiles, dependencies, findings, proof } = leads;
  const stemOf = (file: string) => path.posix.basename(file).split(".")[0];
  const said = JSON.stringify(findings.map(({ message, fix, details }) => [message, fix, details]));
  const candidates = [
    ...projectFiles.filter((file) => said.includes(file)),
    ...proof.functions.filter(({ reachedBy }) => reachedBy.length > 0).map(({ file }) => file),
    ...projectFiles.filter((file) => stemOf(file) === stemOf(test.file)),
    ...dependencies,
  ];
  const tests = new Set(testFiles(project, candidates));
  return relatedSources(
    project,
    test,
    candidates.filter((file) => !tests.has(file)),
    budget,
  );
}

export function rewriteMaterial(
  test: Source,
  subjects: readonly Source[],
  { findings, proof }: Leads,
): Material[] {
  const faults = findings.map(({ rule, line, message, fix, tests }) => {
    const titles = tests.map(({ name }) => JSON.stringify(name)).join(", ");
    return `line ${line}, ${rule}${titles && `, in ${titles}`}: ${message} Fix: ${fix}`;
  });
  const survivors = proof.mutants
    .filter(({ status }) => status === "survived")
    .slice(0, MOST_SURVIVORS)
    .map(({ file, line, change }) => `${file}:${line} ${change}`);
  return [
    { title: `TEST FILE ${test.file}`, text: test.text },
    ...subjects.map(({ file, text }) => ({ title: `PROJECT FILE ${file}`, text })),
    { title: "FINDINGS", text: faults.join("\n") },
    ...(survivors.length > 0 ? [{ title: "CHANGES THAT THESE TESTS MISS", text: survivors.join("\n") }] : []),
  ];
}

export const rejectionMaterial = ({ patch, objections }: RewriteAttempt, position: number): Material => ({
  title: `YOUR ATTEMPT ${position + 1}, AND WHY IT WAS REJECTED`,
  text: [patch, ...objections.map(({ code, message }) => `${code}: ${message}`)].join("\n"),
});
