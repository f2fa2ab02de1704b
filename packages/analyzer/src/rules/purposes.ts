// The signs that a test is meant to check something other than a result.
import { ts } from "ts-morph";
import { holdsTypeTests } from "../libraries/vocabulary.js";
import type { Assertion, Test, TestFile } from "../model/model.js";
import { isLiteral, MAYBE_REAL, Origin, someSource } from "../model/value.js";
import { contains, findNode, isDiscarded, isFunction, walk } from "../source/syntax.js";
import { wordsIn } from "../source/words.js";
import { claimsNoFailure, isUnreadable, namesResult, promisesOutcome, titlesOf } from "./titles.js";

/** As in `const same: Equal<A, B> = true`. */
const isTypeVerdict = (node: ts.Node) =>
  ts.isVariableDeclaration(node) && /^\w+: \w+<[^]+> = (true|false)$/.test(node.getText());

/** Whether the compiler, rather than the run, is what this test is for. */
export function checksTypes({ node, body, name, calls, runsProduction }: Test): boolean {
  if (!body) return false;
  if (holdsTypeTests(node.getSourceFile().fileName)) return true;
  const isInTypeTests = /(^|[/.])(types?|typings?)\.(test|spec)\.tsx?$/.test(body.getSourceFile().fileName);
  if (isInTypeTests && calls.some(({ phase, target }) => phase === "test" && target === "production"))
    return true;
  if (
    /@ts-expect-error|\b(expectTypeOf|assertType)\b/.test(body.getText()) ||
    /\b(compiles?|type (check|assertion|test)s?)\b/i.test(name)
  )
    return true;
  const isTypeCheck = (part: ts.Node) =>
    ts.isSatisfiesExpression(part) ||
    (ts.isTypeAliasDeclaration(part) && ts.isTypeReferenceNode(part.type)) ||
    isTypeVerdict(part);
  const own = calls.filter(({ phase, direct }) => phase === "test" && direct);
  const runsNothing =
    (own.length === 0 ||
      (!runsProduction && own.every(({ target, module }) => target === "local" || module === "global"))) &&
    !/\b(expect|assert)\b/.test(body.getText());
  const namesType = (node: ts.Node) =>
    ts.isTypeReferenceNode(node) || (ts.isCallExpression(node) && node.typeArguments !== undefined);
  const signatures = own.flatMap(({ callee }) => callee.thing.closure?.node.parameters ?? []);
  return (
    findNode(body, isTypeCheck) !== undefined ||
    (runsNothing && [body, ...signatures].some((part) => findNode(part, namesType)))
  );
}

const speaksOfTypes = (test: Test) =>
  wordsIn(titlesOf(test)).some((word) => /^(types?|typings?|typescript|ts|interfaces?|shapes?)$/.test(word));

/** Whether a suite around the test bears the name of something that the file imports only as a type. */
function isUnderTypeName({ suites, node }: Test): boolean {
  return suites.some(({ name }) => {
    const isNamed = (part: ts.Node) => ts.isIdentifier(part) && part.text === name;
    const isImportedAsType = (part: ts.Node) => isNamed(part) && ts.isTypeOnlyImportDeclaration(part.parent);
    return node
      .getSourceFile()
      .statements.filter(ts.isImportDeclaration)
      .some((one) => findNode(one, isImportedAsType));
  });
}

/** Whether a test reads back its own data under a type's name, or typed data under titles that speak of types. */
export function showsShape(test: Test): boolean {
  const isTyped = (node: ts.Node) =>
    ts.isVariableDeclaration(node) &&
    node.type !== undefined &&
    findNode(node.type, ts.isTypeReferenceNode) !== undefined;
  return isUnderTypeName(test) || (speaksOfTypes(test) && findNode(test.node, isTyped) !== undefined);
}

const looksAtProduction = ({ assertions }: Test) =>
  assertions.some(({ origins, phase }) => phase === "test" && origins & (MAYBE_REAL | Origin.sourceText));

/** Whether a function of the test code is a tool of other tests: most of those that call it do look at production code. */
export function isTool(file: TestFile, node: ts.Node): boolean {
  const users = file.tests.filter(({ calls }) => calls.some(({ callee }) => callee.thing.node === node));
  return users.filter(looksAtProduction).length >= users.length / 2;
}

/** Whether the title says that the test checks what the file's other tests stand on. */
export const saysItChecksSetUp = (file: TestFile, { name }: Test): boolean =>
  /\b(fixtures?|sanity|precondition|self-(test|check)|harness|vacuous(ly)?|control)\b/i.test(name) &&
  file.tests.some(looksAtProduction);

/** A test that expects an assertion to fail checks that assertion's matcher. */
export const checksMatcher = ({ assertions }: Test): boolean =>
  assertions.some(
    ({ actualNode }) =>
      actualNode !== undefined &&
      isFunction(actualNode) &&
      /\b(expect|assert)[.(]/.test(actualNode.getText()),
  );

/** Whether the assertions are about data that other tests feed to production code, or that a helper keeps for them. */
export function checksFixture(file: TestFile, test: Test, assertions: readonly Assertion[]): boolean {
  const isShared = (node: ts.Node | undefined) => {
    if (!node || contains(test.node, node)) return false;
    if (node.getSourceFile() !== file.source) return true;
    const name = ts.findAncestor(node, ts.isVariableDeclaration)?.name.getText();
    const usesIt = (part: ts.Node) => ts.isIdentifier(part) && part.text === name;
    const isIn = ({ node: outer }: Pick<Test, "node">) => findNode(outer, usesIt) !== undefined;
    return file.tests.some(
      (other) =>
        other.runsProduction && other !== test && (isIn(other) || isIn({ node: loopAround(other.node) })),
    );
  };
  return assertions.every(
    ({ actual }) =>
      actual &&
      someSource(
        actual,
        ({ thing }) => (thing.kind === "array" || thing.kind === "object") && isShared(thing.node),
      ),
  );
}

/** The loop that declares a test once for each row, or else the test. */
const loopAround = (test: ts.Node): ts.Node =>
  ts.findAncestor(
    test,
    (node) =>
      ts.isForOfStatement(node) ||
      (ts.isCallExpression(node) && /\.(forEach|map)$/.test(node.expression.getText())),
  ) ?? test;

const QUESTION = /^((is|has)[A-Z]|query(All)?By|includes$)/;

/** Whether the test works out an answer and then does not check it. */
function dropsAnswer(test: Test): boolean {
  const { body, name: title } = test;
  if (!body) return false;
  // Under a bug's number or a topic, a variable that nothing reads shows that a line runs or compiles.
  const wantsResult =
    (promisesOutcome(test) || isUnreadable(test)) && !/^can\b/i.test(title) && !speaksOfTypes(test);
  const isLogged = (node: ts.Node) =>
    ts.findAncestor(
      node,
      (each) => ts.isCallExpression(each) && each.expression.getText().startsWith("console."),
    ) !== undefined;
  const uses = new Map<string, number>();
  walk(body, (node) => {
    if (ts.isIdentifier(node) && !isLogged(node)) uses.set(node.text, (uses.get(node.text) ?? 0) + 1);
  });
  // A page object's `isLoaded` may only wait, and throw if it waits in vain.
  const givesNothing = (node: ts.Node) =>
    test.calls.some(
      (call) =>
        call.node === node &&
        call.target === "local" &&
        isLiteral(call.result) &&
        call.result.thing.literal === undefined,
    );
  const isDropped = (node: ts.Node): boolean => {
    if (ts.isVariableDeclaration(node)) {
      const name = node.name.getText();
      const isCall =
        node.initializer !== undefined && findNode(node.initializer, ts.isCallExpression) !== undefined;
      return wantsResult && isCall && !node.type && !name.startsWith("_") && uses.get(name) === 1;
    }
    if (ts.isBinaryExpression(node))
      return /^[!=]==?$/.test(node.operatorToken.getText()) && isDiscarded(node);
    if (!ts.isCallExpression(node)) return false;
    const callee = node.expression.getText();
    if (callee === "done") return ts.isCallExpression(node.parent) && node.parent.arguments.includes(node);
    const isQuestion = QUESTION.test(callee.replace(/[^]*\./, "")) && !givesNothing(node);
    return callee === "console.assert" || (isQuestion && isDiscarded(node));
  };
  return findNode(body, isDropped) !== undefined;
}

/** A catch of the test's own takes away even the way to fail by throwing. */
export const catchesAll = ({ catches, node }: Test): boolean =>
  catches.some((caught) => !caught.passesOn && contains(node, caught.node));

const isInFileOnTypes = ({ node }: Test) =>
  /(^|[/._-])typ(es?|ings?)([A-Z._-][^/]*)?\.tsx?$/.test(node.getSourceFile().fileName);

/** Whether the test runs real code, fails if that throws, and shows no sign of having meant to check more. */
export const finishingIsClaim = (test: Test): boolean =>
  (test.runsProduction || test.runsUnknown) &&
  !catchesAll(test) &&
  (claimsNoFailure(test) || isInFileOnTypes(test) || !(namesResult(test) || dropsAnswer(test)));
