import type { TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import type { Assertion, Catch, Test, TestFile } from "../model/model.js";
import { contains, findNode, walk } from "../source/syntax.js";
import { allOrNone, indentOf, insert, quoteOf, terminator, testsOf, touches, type Mender } from "./mender.js";

export const unswallow: Mender = (file) => (finding) => {
  const tests = testsOf(file, finding);
  const catches = tests
    .flatMap(({ assertions }) => assertions)
    .flatMap(({ caughtBy }) => (caughtBy?.node.getSourceFile() === file.source ? [caughtBy] : []))
    .filter(({ node, site }) => touches(node.parent, finding) || touches(site, finding));
  const edits = allOrNone(catches.map((caught) => letThrough(file, tests, caught)));
  return edits && { description: "Let failed assertions reach the runner.", edits };
};

/** What can be missing or forbidden on another machine. */
const MACHINE = /^(node:)?(fs|fs-extra|child_process|execa|net|https?|dns|os)(\/|$)/;

function letThrough(file: TestFile, tests: readonly Test[], caught: Catch): TextEdit[] | undefined {
  const { node } = caught;
  if (!ts.isCatchClause(node)) return dropHandler(node);
  const attempt = node.parent;
  // In a loop, the catch is how the test tries again.
  const around = ts.findAncestor(
    attempt,
    (outer) => ts.isFunctionLike(outer) || ts.isIterationStatement(outer, false),
  );
  if (around && !ts.isFunctionLike(around) && findNode(node, ts.isAwaitExpression)) return undefined;

  const assertions = tests.flatMap((test) => test.assertions);
  const last = attempt.tryBlock.statements.at(-1);
  const isSentinel = (statement: ts.Statement) =>
    (ts.isThrowStatement(statement) || ts.isExpressionStatement(statement)) &&
    assertions.some(({ check, node: at }) => check === "failure" && contains(statement, at));
  if (last && isSentinel(last)) return moveSentinel(attempt, node, last);

  const isIdle = (statement: ts.Statement) =>
    ts.isReturnStatement(statement) ||
    (ts.isExpressionStatement(statement) &&
      (/^(console\.|void )/.test(statement.getText()) ||
        caught.assertions.some(({ site }) => contains(statement, site))));
  // Runs on this machine cannot show that other errors need no longer be tolerated.
  const usesMachine = tests
    .flatMap(({ calls }) => calls)
    .some(
      ({ site, module = "", name }) =>
        contains(attempt.tryBlock, site) && (MACHINE.test(module) || name === "fetch"),
    );
  const expectsErrors = caught.assertions.some(
    ({ actualNode }) => actualNode && mentionsError(node, actualNode),
  );
  const swallowed = assertions.filter(({ caughtBy }) => caughtBy?.node === node);
  // Around a helper, a catch is more likely there for the helper's errors than for its assertions.
  const guardsHelper = !swallowed.some(({ node: at }) => contains(attempt.tryBlock, at));
  if (usesMachine || expectsErrors || guardsHelper)
    return rethrow(node, (error) => isAssertionFailure(file, swallowed, error));
  return node.block.statements.every(isIdle) ? dropClause(attempt, node) : rethrow(node);
}

const mentionsError = ({ variableDeclaration }: ts.CatchClause, code: ts.Node) =>
  findNode(code, (node) => ts.isIdentifier(node) && node.text === variableDeclaration?.name.getText()) !==
  undefined;

/** The condition, as source text, that tells a failed assertion from any other error. */
function isAssertionFailure(
  { file, framework, source }: TestFile,
  swallowed: readonly Assertion[],
  name: string,
): string {
  const error = /\.[cm]?tsx?$/.test(file) ? `(${name} as Error)` : name;
  const quote = quoteOf(source);
  const isJestMatcher =
    framework === "jest" && swallowed.some(({ node }) => node.getText().includes("expect("));
  return isJestMatcher
    ? `${quote}matcherResult${quote} in ${error}`
    : `${error}.name === ${quote}AssertionError${quote}`;
}

/** `promise.catch(handler)` loses that link. */
function dropHandler(handler: ts.Node): TextEdit[] | undefined {
  const call = handler.parent;
  if (!ts.isCallExpression(call) || !ts.isPropertyAccessExpression(call.expression)) return undefined;
  if (call.expression.name.text !== "catch") return undefined;
  return [{ start: call.expression.expression.end, end: call.end, text: "" }];
}

/** A handler that only logs or excuses goes, and the `try` with it unless there is a `finally`. */
function dropClause(attempt: ts.TryStatement, clause: ts.CatchClause): TextEdit[] {
  const { tryBlock, finallyBlock } = attempt;
  if (finallyBlock) return [{ start: tryBlock.end, end: clause.end, text: "" }];
  const { text } = attempt.getSourceFile();
  const [start, end] = [attempt.getStart(), attempt.end];
  if (!canLoseBraces(attempt)) return [{ start, end, text: tryBlock.getText() }];
  const inside = text.slice(tryBlock.getStart() + 1, tryBlock.end - 1).trim();
  const depth = indentOf(tryBlock.statements[0] ?? attempt).length - indentOf(attempt).length;
  // The white space inside a template is part of its value.
  const hasLongTemplate = findNode(
    tryBlock,
    (node) => ts.isTemplateLiteral(node) && node.getText().includes("\n"),
  );
  return [
    {
      start,
      end,
      text: hasLongTemplate
        ? inside
        : inside.replace(new RegExp(`\\n[ \\t]{${Math.max(0, depth)}}`, "g"), "\n"),
    },
  ];
}

/** False where a name that the block declares means something else around it. */
function canLoseBraces({ parent, tryBlock, catchClause }: ts.TryStatement): boolean {
  if (!ts.isBlock(parent)) return false;
  const declared = new Set<string>();
  walk(tryBlock, (node) => {
    const isBinding =
      ts.isVariableDeclaration(node) || ts.isBindingElement(node) || ts.isFunctionDeclaration(node);
    if (isBinding && node.name) declared.add(node.name.getText());
  });
  const isOutside = (node: ts.Node) =>
    !contains(tryBlock, node) && !(catchClause && contains(catchClause, node));
  return !findNode(parent, (node) => ts.isIdentifier(node) && declared.has(node.text) && isOutside(node));
}

/** The handler stays, and throws the error again: after its own work, or on a condition before it. */
function rethrow(
  { variableDeclaration, block }: ts.CatchClause,
  condition?: (error: string) => string,
): TextEdit[] | undefined {
  if (variableDeclaration && !ts.isIdentifier(variableDeclaration.name)) return undefined;
  const error = variableDeclaration?.name.getText() ?? "error";
  const binding = variableDeclaration ? [] : [insert(block.getStart(), "(error) ")];
  if (!condition) return [...binding, append(block, `throw ${error}`)];
  const guard = `if (${condition(error)}) throw ${error}`;
  const [first] = block.statements;
  if (!first) return [...binding, append(block, guard)];
  const text = block.getText().includes("\n")
    ? `\n${indentOf(first)}${guard}${terminator(block.getSourceFile())}`
    : ` ${guard};`;
  return [...binding, insert(block.getStart() + 1, text)];
}

/** Only Jasmine defines it. Elsewhere a call throws a ReferenceError, which hides the message. */
const GLOBAL_FAIL = /^fail\(/;
const declaresFail = (source: ts.SourceFile) =>
  findNode(
    source,
    (node) =>
      (node as ts.NamedDeclaration).name?.getText() === "fail" && !ts.isPropertyAccessExpression(node),
  ) !== undefined;

/** `try { act(); fail() } catch { … }` catches its own `fail()`, which therefore moves behind the statement. */
function moveSentinel(
  attempt: ts.TryStatement,
  clause: ts.CatchClause,
  sentinel: ts.Statement,
): TextEdit[] | undefined {
  const { parent } = attempt;
  if (!ts.isBlock(parent)) return undefined;
  const newLine = `\n${indentOf(attempt)}`;
  const moved = sentinel
    .getText()
    .replace(GLOBAL_FAIL, declaresFail(sentinel.getSourceFile()) ? "$&" : "throw new Error(");
  const removal = { start: sentinel.pos, end: sentinel.end, text: "" };
  if (parent.statements.at(-1) === attempt && ts.isFunctionLike(parent.parent)) {
    return [removal, append(clause.block, "return"), insert(attempt.end, newLine + moved)];
  }
  // Two such statements in one block each need a flag of their own.
  const position = parent.statements.filter(ts.isTryStatement).indexOf(attempt);
  const flag = position > 0 ? `hasThrown${position + 1}` : "hasThrown";
  return [
    insert(attempt.getStart(), `let ${flag} = false${terminator(attempt.getSourceFile())}${newLine}`),
    removal,
    append(clause.block, `${flag} = true`),
    insert(attempt.end, `${newLine}if (!${flag}) ${moved}`),
  ];
}

/** Adds a last statement to a block, on a line of its own unless the block is on one line. */
function append(block: ts.Block, statement: string): TextEdit {
  const text = statement + terminator(block.getSourceFile());
  const content = block.getText().slice(0, -1).trimEnd();
  const position = block.getStart() + content.length;
  if (block.getText().includes("\n")) {
    const [first] = block.statements;
    const outer = indentOf(block);
    return insert(
      position,
      `\n${first ? indentOf(first) : outer + (outer.includes("\t") ? "\t" : "  ")}${text}`,
    );
  }
  const needsBreak = block.statements.length > 0 && !content.endsWith(";");
  return { start: position, end: block.end - 1, text: `${needsBreak ? ";" : ""} ${text} ` };
}
