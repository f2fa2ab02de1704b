import type { AuditedTest } from "../audit/audit.js";
import type { Finding } from "../audit/finding.js";
import { fullTitle } from "../project/test-id.js";

type Declared = Pick<AuditedTest, "name" | "suites" | "line" | "endLine">;

interface TestFile {
  text: string;
  tests: readonly Declared[];
}

/** A line that binds a name from another module, or holds no code. */
const INERT = /^\s*($|\/\/|import\b.*\bfrom\b|(const|let|var)\b.*= require\([^()]*\);?\s*$)/;

/** The lines of the tests that some findings are about. A finding that names no test is about them all. */
export function testsNamedBy(findings: readonly Finding[], tests: readonly Declared[]): number[] {
  const isNamed = (test: Declared) =>
    findings.some(
      (finding) =>
        finding.tests.length === 0 ||
        finding.tests.some(({ name, line }) => name === test.name || line === test.line),
    );
  return tests.filter(isNamed).map(({ line }) => line);
}

/**
 * The lines, in each version of a file, of the tests that a rewrite is about or may have altered.
 * Past the `most`, they are spread evenly over the tests that it is about.
 */
export function touchedTests(
  before: TestFile,
  after: TestFile,
  targets: readonly Finding[],
  most = Infinity,
): { before: number[]; after: number[] } {
  const [old, now] = [partsOf(before), partsOf(after)];
  const named = testsNamedBy(targets, before.tests);
  const targeted = new Set(before.tests.filter(({ line }) => named.includes(line)).map(fullTitle));
  // Any test may depend on a hook, a helper or a mock.
  const isTouched = (title: string) =>
    old.shared !== now.shared || targeted.has(title) || old.bodies.get(title) !== now.bodies.get(title);
  const touched = [...new Set([...before.tests, ...after.tests].map(fullTitle))].filter(isTouched);
  const stride = Math.ceil(targeted.size / most);
  const chosen = new Set(
    touched.length <= most ? touched : [...targeted].filter((_, at) => at % stride === 0),
  );
  const linesIn = ({ tests }: TestFile) =>
    tests.filter((test) => chosen.has(fullTitle(test))).map(({ line }) => line);
  return { before: linesIn(before), after: linesIn(after) };
}

function partsOf({ text, tests }: TestFile) {
  const lines = text.split(/\r\n?|\n/);
  const bodies = new Map<string, string>();
  for (const test of tests) {
    const body = lines.slice(test.line - 1, test.endLine).join("\n");
    bodies.set(fullTitle(test), (bodies.get(fullTitle(test)) ?? "") + body);
  }
  const isInTest = (at: number) => tests.some(({ line, endLine }) => line <= at && at <= endLine);
  const shared = lines.filter((line, index) => !isInTest(index + 1) && !INERT.test(line)).join("\n");
  return { bodies, shared };
}
