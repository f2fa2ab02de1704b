import { reachableFrom } from "@truegreen/core/project";
import type { AssertionProbe, Instrumented } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { ASYNC_WORDS, HOOKS, SUITES, TESTS, TYPE_ASSERTIONS } from "../libraries/vocabulary.js";
import { isFunction, unwrap, walk } from "../source/syntax.js";
import { assertImports, assertionOf, type WrittenAssertion } from "./assertions.js";
import { isDirective } from "./gutting.js";
import { chainOf, functionName, isAssignment, namesUsed } from "./names.js";
import { hook, openHook, rangeOf, type Splicer } from "./rewrite.js";
import { samenessOf } from "./self-comparison.js";
import { vacuityOf } from "./vacuity.js";

const isNeverTest = (name: string) =>
  SUITES.has(name) ||
  HOOKS.has(name) ||
  /^(around(All|Each)|jest|vi|mock|process|expect|extend|step)$/.test(name);
const isSetUp = (name: string) => HOOKS.get(name)?.startsWith("before") === true;
const isTeardown = (name: string) => HOOKS.get(name)?.startsWith("after") ?? name === "onTestFinished";
const CHECKS = /^(expect|assert|check|verify|should|ensure)/;
const FAILS_TEST = /^(reject|done|fail)$/;
const DEFERRING =
  /^(setTimeout|setImmediate|setInterval|nextTick|queueMicrotask|requestAnimationFrame|then|catch|finally)$/;
const TYPE_CHECKS = new RegExp(
  `\\b(${[...TYPE_ASSERTIONS].join("|")}|assertEqual<|satisfies)\\b|@ts-expect-error`,
);

/** Marks each test's declaration and each assertion. Gives the file's named functions, with the names that each calls. */
export function instrumentTestCode(source: ts.SourceFile, rewrite: Splicer): Instrumented["helpers"] {
  const imports = assertImports(source);
  const helpers: Instrumented["helpers"] = [];
  const tests = new Set<ts.Node>();
  const sources = sourcesOfNames(source);
  const constants: [assertion: number, test: number][] = [];
  /** The tests that have an assertion on something other than constants or a caught error. */
  const checking = new Set<number | undefined>();

  function addAssertion(
    node: ts.Node,
    strength: AssertionProbe["strength"],
    test: number | undefined,
    facts = {},
  ): number {
    const functions = functionsAround(node);
    const isPassedTo = (isCallee: (name: string) => boolean) => functions.map(calleeOf).some(isCallee);
    const declaration = rewrite.probes[test ?? -1];
    if (declaration?.kind === "test" && strength !== "throw") declaration.asserts = true;
    return rewrite.add({
      kind: "assertion",
      at: rangeOf(node),
      strength: isPassedTo(isSetUp) ? "setup" : strength,
      owner: test === undefined ? undefined : rewrite.probes.length - test,
      helpers: functions.flatMap((one) => functionName(one) ?? []),
      ...(isPassedTo((name) => DEFERRING.test(name)) && { isDeferred: true }),
      ...(test === undefined && isPassedTo(isTeardown) && { isTeardown: true }),
      ...facts,
    });
  }

  function markAssertion(assertion: WrittenAssertion, test: number | undefined): void {
    const { node, call, subject, strength, isConstant } = assertion;
    const around = ts.findAncestor(
      node,
      (outer) => isFunction(outer) || (ts.isTryStatement(outer) && outer.catchClause !== undefined),
    );
    const isAwaited = ts.isAwaitExpression(node.parent);
    const vacuity = /^(value|existence)$/.test(strength) ? vacuityOf(assertion) : undefined;
    const id = addAssertion(node, strength, test, {
      ...(vacuity && { vacuity: vacuity.kind }),
      ...(isAwaited && { isAwaited }),
      ...(around && tests.has(around.parent) && { isDirect: true }),
      ...(ts.findAncestor(node, ts.isIfStatement) && { isConditional: true }),
      ...(isOnError(node) && { isOnError: true }),
      same: samenessOf(assertion),
    });
    if (test !== undefined && isConstant) constants.push([id, test]);
    else if (/^(value|existence)$/.test(strength) && !isOnError(node)) checking.add(test);
    rewrite.wrap(
      isAwaited ? node.parent : node,
      openHook("passed", id),
      vacuity?.onlyAfter ? ", true)" : ")",
    );
    if (isAwaited) rewrite.wrap(node, openHook("awaits", id), ")");
    const { arguments: args } = call;
    const comma = args.length > 0 && !args.hasTrailingComma ? ", " : "";
    const ready = ts.findAncestor(node, ts.isCatchClause) ? hook("ready", id, "true") : hook("ready", id);
    rewrite.insert(call.end - 1, `${comma}...${ready}`);
    const isAlwaysVacuous = vacuity !== undefined && !vacuity.onlyAfter;
    const waits = chainOf(node).some((word) => ASYNC_WORDS.has(word));
    if (subject && !isAlwaysVacuous) rewrite.wrap(subject, openHook(waits ? "promised" : "subject", id), ")");
    if (vacuity?.onlyAfter)
      rewrite.wrap(vacuity.onlyAfter, openHook(vacuity.kind === "used-up" ? "iterates" : "voids", id), ")");
  }

  function markTest(call: ts.CallExpression, title: ts.Expression): number {
    const id = rewrite.add({
      kind: "test",
      at: rangeOf(call),
      names: [...reachableFrom(namesUsed(call), (name) => sources.get(name) ?? [])],
      calls: call.arguments.flatMap(namesCalled),
      ...(TYPE_CHECKS.test(call.getText()) && { checksTypes: true }),
    });
    tests.add(call);
    rewrite.wrap(title, `(${hook("declare", id)}, `, ")");
    const body = call.arguments.map<ts.Node>(unwrap).findLast(isFunction)?.body;
    if (body && chainOf(call.expression).some((name) => TESTS.has(name))) markBeginning(body);
    return id;
  }

  /** All that runs before this point may be cleaning up after the test before. */
  function markBeginning(body: ts.ConciseBody): void {
    if (ts.isBlock(body)) {
      const first = body.statements.find((one) => !isDirective(one) && !mayCleanUp(one));
      if (first) rewrite.insert(first.getStart(), `;${hook("begin")};`);
    } else rewrite.wrap(body, `(${hook("begin")}, `, ")");
  }

  function visit(node: ts.Node, outerTest: number | undefined): void {
    let test = outerTest;
    const assertion = assertionOf(node, imports);
    if (assertion) markAssertion(assertion, test);
    else if (isHandMadeFailure(node)) {
      rewrite.wrap(node, `${openHook("throws", addAssertion(node, "throw", test))}(`, "))");
    } else if (ts.isCallExpression(node) && node.arguments[0] && declaresTest(node, test !== undefined)) {
      test = markTest(node, node.arguments[0]);
    }
    const name = isFunction(node) ? functionName(node) : undefined;
    if (name !== undefined) helpers.push([name, namesCalled(node)]);
    rewrite.guardLoop(node);
    ts.forEachChild(node, (child) => visit(child, test));
  }
  visit(source, undefined);
  for (const [id, test] of constants)
    if (checking.has(test)) Object.assign(rewrite.probes[id] ?? {}, { strength: "filler" });
  return helpers;
}

/** A call such as `store.reset()`, which is given nothing and whose result is dropped. */
function mayCleanUp(statement: ts.Statement): boolean {
  if (!ts.isExpressionStatement(statement)) return false;
  const { expression } = statement;
  const call = ts.isAwaitExpression(expression) ? expression.expression : expression;
  return ts.isCallExpression(call) && call.arguments.length === 0 && !/[(]/.test(call.expression.getText());
}

/** An error that test code throws, or hands to the callback that ends a test. */
function isHandMadeFailure(node: ts.Node): boolean {
  if (!ts.isExpression(node) || ts.isIdentifier(node)) return false;
  if (ts.isThrowStatement(node.parent)) return true;
  const call = ts.findAncestor(node.parent, (outer) => !ts.isConditionalExpression(outer));
  return (
    ts.isNewExpression(node) &&
    call !== undefined &&
    ts.isCallExpression(call) &&
    FAILS_TEST.test(call.expression.getText())
  );
}

const isOnError = (node: ts.Node): boolean =>
  ts.findAncestor(
    node,
    (outer) => ts.isCatchClause(outer) || (isFunction(outer) && calleeOf(outer) === "catch"),
  ) !== undefined;

/** A wrong yes is harmless: a declaration counts only once the runner has made a test of it. */
function declaresTest(call: ts.CallExpression, isInTest: boolean): boolean {
  const [title, ...rest] = call.arguments;
  const chain = chainOf(call.expression);
  if (!title || ts.isSpreadElement(title) || chain.some(isNeverTest)) return false;
  if (chain.some((name) => TESTS.has(name))) return rest.length > 0 || isFunction(title);
  const isTitled = ts.isStringLiteralLike(title) || ts.isTemplateExpression(title);
  return !isInTest && isTitled && rest.some((argument) => isFunction(unwrap(argument))) && !isInHelper(call);
}

const isInHelper = (node: ts.Node) => functionsAround(node).some((one) => functionName(one) !== undefined);

function functionsAround(node: ts.Node): ts.Node[] {
  const around = ts.findAncestor(node.parent, isFunction);
  return around ? [around, ...functionsAround(around)] : [];
}

const calleeOf = ({ parent }: ts.Node): string =>
  ts.isCallExpression(parent) ? (chainOf(parent).at(-1) ?? "") : "";

/** For each variable and function that is set outside the tests, the names that go into it. */
function sourcesOfNames(source: ts.SourceFile): Map<string, string[]> {
  const sources = new Map<string, string[]>();
  const note = (target: ts.Node, value: ts.Node) => {
    for (const name of namesUsed(target))
      sources.set(name, [...(sources.get(name) ?? []), ...namesUsed(value)]);
  };
  function visit(node: ts.Node): void {
    if (ts.isVariableDeclaration(node) && node.initializer) note(node.name, node.initializer);
    else if (ts.isFunctionDeclaration(node) && node.name) note(node.name, node);
    else if (isAssignment(node)) note(node.left, node.right);
    else if (!ts.isCallExpression(node) || !declaresTest(node, false)) ts.forEachChild(node, visit);
  }
  visit(source);
  return sources;
}

/** Functions called by a plain name or through a namespace, or passed on by name. */
function namesCalled(root: ts.Node): string[] {
  const names = new Set(ts.isIdentifier(root) ? [root.text] : []);
  walk(root, (node) => {
    if (!ts.isCallExpression(node)) return;
    const chain = chainOf(node.expression);
    const name = chain.at(-1) ?? "";
    if (
      chain.length === 1 ||
      CHECKS.test(name) ||
      (chain.length === 2 && /^(check|verify|ensure)/.test(chain[0] ?? ""))
    )
      names.add(name);
    for (const argument of node.arguments) if (ts.isIdentifier(argument)) names.add(argument.text);
  });
  return [...names];
}
