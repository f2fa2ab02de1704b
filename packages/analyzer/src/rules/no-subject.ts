import { SOURCE_FILE, stemOf } from "@truegreen/core/project";
import { ts } from "ts-morph";
import type { Assertion, Call, Test, TestFile } from "../model/model.js";
import { Origin, someSource, textOf } from "../model/value.js";
import { productionNamesake, type Declaration } from "../source/declarations.js";
import { contains, declaredName, spanOf } from "../source/syntax.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import { checksFixture, checksMatcher, isTool, saysItChecksSetUp, showsShape } from "./purposes.js";
import type { Purpose, Report } from "./rule.js";
import { producerOf, readBack, unrealAssertions } from "./subjects.js";
import { namesOutcome, shareWord } from "./titles.js";

/** A function or class of the test code that a test exercises, and the production one of the same name. */
interface StandIn {
  readonly node: ts.Node;
  readonly name: string;
  readonly original: Declaration | undefined;
}

function standInOf(file: TestFile, { callee }: Call): StandIn | undefined {
  const member = callee.thing.node;
  const node = member && ts.isClassElement(member) ? member.parent : member;
  const name = node && declaredName(node);
  if (!node || !name) return undefined;
  const namesake = productionNamesake(
    file.tree,
    name.replace(/^(Mock|Fake|Test(able)?|Stub)(?=[A-Z])/, ""),
    file.file,
  );
  const original = namesake?.file === node.getSourceFile().fileName ? undefined : namesake;
  // A builder only makes the test's data.
  return !original && /^(create|make|build|mock|generate|setup|an?)[A-Z]/.test(name)
    ? undefined
    : { node, name, original };
}

/** Of the local functions that the test's checks come from, the likeliest subject. */
function exercised(file: TestFile, test: Test, assertions: readonly Assertion[]): StandIn | undefined {
  const producers = assertions.flatMap((assertion) => producerOf(assertion) ?? []);
  const standIns = producers
    .filter(({ target }) => target === "local")
    .flatMap((call) => standInOf(file, call) ?? []);
  return (
    standIns.find(({ original }) => original) ??
    standIns.find(({ node }) => !contains(test.node, node)) ??
    standIns[0]
  );
}

/** A copy stays a copy when it is fed production constants, so long as no production code runs. */
function copyWithRealInputs(file: TestFile, test: Test): StandIn | undefined {
  if (test.runsProduction || test.runsUnknown) return undefined;
  const assertions = liveAssertions(test);
  const isOfCopy = (assertion: Assertion) =>
    producerOf(assertion)?.target === "local" && !(assertion.origins & Origin.sourceText);
  if (assertions.length === 0 || !assertions.every(isOfCopy)) return undefined;
  const standIn = exercised(file, test, assertions);
  const isLogic =
    standIn?.original !== undefined &&
    standIn.name.length > 7 &&
    standIn.node.getSourceFile() === file.source;
  return isLogic && !/^(create|make|build|get|load|read)/.test(standIn.name) ? standIn : undefined;
}

function copyReport(
  file: TestFile,
  test: Test,
  { node, name, original }: StandIn,
): Pick<Report, "at" | "message" | "fix" | "details"> {
  const isHere = node.getSourceFile() === file.source;
  const home = isHere ? "the test file" : node.getSourceFile().fileName;
  const at = isHere ? spanOf(node) : test.node;
  if (!original) {
    const message = `\`${name}\` is declared in ${home}, and no production code has a part in what is checked.`;
    return {
      at,
      message,
      fix: `Import the production code that \`${name}\` stands for, and test that.`,
      details: { copy: name },
    };
  }
  return {
    at,
    message: `\`${name}\` is declared in ${home}. The real \`${original.name}\`, at ${original.file}:${original.line}, never runs.`,
    fix: `Use \`${original.name}\` from ${original.file}, exporting it if need be, and delete the copy.`,
    details: { copy: name, original: { ...original } },
  };
}

/** Such an import may be a polyfill, and then the language itself is the subject. */
const importsForEffect = ({ source, tree, file, helpers }: TestFile) =>
  source.statements.some((statement) => {
    if (!ts.isImportDeclaration(statement) || statement.importClause) return false;
    const module = tree.resolve((statement.moduleSpecifier as ts.StringLiteral).text, file);
    if (module.kind !== "file" || helpers.includes(module.file)) return false;
    return SOURCE_FILE.test(module.file) && !/mock|stub|fake|env|config/i.test(stemOf(module.file));
  });

/** A shared helper may have tests of its own, which go by its name. */
const isHelperUnderTest = (file: TestFile, test: Test, { node, name, original }: StandIn) =>
  !original && node.getSourceFile() !== file.source && test.suites.some((suite) => suite.name === name);

/** Whether real code that the test runs, such as a base class's constructor, sets a member that the class declares. */
function mayBeReplaced({ tree }: TestFile, { calls }: Test, { node }: StandIn): boolean {
  const members = ts.isClassLike(node) ? node.members.flatMap((member) => member.name?.getText() ?? []) : [];
  const setsOne = (text = "") => members.some((name) => text.includes(`this.${name} =`));
  return calls.some(
    ({ target, module }) => target === "production" && module && setsOne(tree.optionalText(module)),
  );
}

const readsEnvironment = ({ basis }: Assertion) =>
  someSource(basis, ({ thing }) => thing.name?.path[0] === "process");

function purposeOf(
  file: TestFile,
  test: Test,
  assertions: readonly Assertion[],
  standIn: StandIn | undefined,
): Purpose | undefined {
  // To implement an interface on the spot shows that it can be done. A copy that all tests share is another matter.
  if (showsShape(test) && (!standIn || contains(test.node, standIn.node))) return "compiling";
  if (standIn && standIn.original?.name === standIn.name) return undefined;
  if (saysItChecksSetUp(file, test) || checksMatcher(test)) return "test-support";
  if (standIn?.node.getSourceFile() === file.source)
    return isTool(file, standIn.node) ? "test-support" : undefined;
  const isShared = (assertion: Assertion) =>
    (producerOf(assertion)?.callee.thing.node?.getSourceFile() ?? file.source) !== file.source;
  if (standIn || assertions.every(isShared)) return "test-support";
  return checksFixture(file, test, assertions) ? "test-support" : undefined;
}

/** The check of a test that promises what a function does, and only asks whether it is one. */
function uncalledSubject(test: Test): Assertion | undefined {
  const assertions = liveAssertions(test);
  const asksForFunction = ({ actualNode, expected, negated }: Assertion) =>
    !negated &&
    actualNode !== undefined &&
    ts.isTypeOfExpression(actualNode) &&
    textOf(expected[0]) === "function" &&
    // Of a value that a getter gave, its methods show what it is.
    !assertions.some(
      (other) =>
        actualNode.expression.getText().startsWith(`${other.actualNode?.getText() ?? ""}.`) &&
        shareWord(other.actualNode?.getText() ?? "", test.name),
    );
  const runsNothing = !test.calls.some(
    ({ phase, target, node }) => phase === "test" && target !== "library" && !ts.isNewExpression(node),
  );
  const isOnlyCheck = assertions.every((each) => asksForFunction(each) || each.check === "existence");
  const promisesMore =
    namesOutcome(test) && !/\b(functions?|methods?|api|export\w*|callbacks?|handlers?)\b/i.test(test.name);
  return runsNothing && isOnlyCheck && promisesMore ? assertions.find(asksForFunction) : undefined;
}

export function* noSubject(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const assertions = unrealAssertions(test);
    const uncalled = assertions.length === 0 ? uncalledSubject(test) : undefined;
    if (uncalled) {
      yield {
        at: uncalled.site,
        tests: [test],
        message:
          "The title promises an outcome, and the test checks only that a function exists. It never calls it.",
        fix: "Call the function, and assert on what it returns or changes.",
        priority: "P1",
        voidsTests: true,
      };
    }
    if (assertions.length > 0 && readBack(test, assertions)) continue;
    const standIn =
      assertions.length > 0 ? exercised(file, test, assertions) : copyWithRealInputs(file, test);
    if (standIn ? isHelperUnderTest(file, test, standIn) : assertions.length === 0) continue;
    const mayBeReached =
      assertions.some(readsEnvironment) || (standIn !== undefined && mayBeReplaced(file, test, standIn));
    const isSeenWhole =
      (standIn !== undefined || !importsForEffect(file)) && !(test.runsProduction && mayBeReached);
    const ownData = {
      at: test.node,
      message: test.calls.some(({ phase, target }) => phase === "test" && target === "production")
        ? "Production code runs, but the test checks only values that it made or set itself."
        : "The test checks only values that it made itself, and calls no production code.",
      fix: "Call the production code that should produce these values, and assert on its result.",
    };
    yield {
      tests: [test],
      voidsTests: true,
      confidence: isSeenWhole ? "high" : "medium",
      purpose: purposeOf(file, test, assertions, standIn),
      ...(standIn ? copyReport(file, test, standIn) : ownData),
    };
  }
}
