import type { TextEdit } from "@truegreen/core";
import { ts } from "ts-morph";
import type { Assertion, Catch } from "../model/model.js";
import { contains, findNode, walk } from "../source/syntax.js";
import { allOrNone, indentOf, insert, terminator, testsOf, touches, type Mender } from "./mender.js";

export const unswallow: Mender = (file) => (finding) => {
  const assertions = testsOf(file, finding).flatMap((test) => test.assertions);
  const catches = assertions
    .flatMap(({ caughtBy }) => (caughtBy?.node.getSourceFile() === file.source ? [caughtBy] : []))
    .filter(({ node, site }) => touches(node.parent, finding) || touches(site, finding));
  const edits = allOrNone(catches.map((caught) => letThrough(caught, assertions)));
  return edits && { description: "Let failed assertions reach the runner.", edits };
};

function letThrough(caught: Catch, assertions: readonly Assertion[]): TextEdit[] | undefined {
  const { node } = caught;
  if (!ts.isCatchClause(node)) return dropHandler(node);
  const attempt = node.parent;
  // In a loop, the catch is how the test tries again.
  const around = ts.findAncestor(
    attempt,
    (outer) => ts.isFunctionLike(outer) || ts.isIterationStatement(outer, false),
  );
  if (around && !ts.isFunctionLike(around) && findNode(node, ts.isAwaitExpression)) return undefined;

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
  return node.block.statements.every(isIdle) ? dropClause(attempt, node) : rethrow(node);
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

/** A handler that does work of its own keeps it, and then throws the error again. */
function rethrow(clause: ts.CatchClause): TextEdit[] | undefined {
  const name = clause.variableDeclaration?.name;
  if (name && !ts.isIdentifier(name)) return undefined;
  const binding = name ? [] : [insert(clause.block.getStart(), "(error) ")];
  return [...binding, append(clause.block, `throw ${name?.text ?? "error"}`)];
}

/** `try { act(); fail() } catch { … }` catches its own `fail()`, which therefore moves behind the statement. */
function moveSentinel(
  attempt: ts.TryStatement,
  clause: ts.CatchClause,
  sentinel: ts.Statement,
): TextEdit[] | undefined {
  const { parent } = attempt;
  if (!ts.isBlock(parent)) return undefined;
  const newLine = `\n${indentOf(attempt)}`;
  const removal = { start: sentinel.pos, end: sentinel.end, text: "" };
  if (parent.statements.at(-1) === attempt && ts.isFunctionLike(parent.parent)) {
    return [removal, append(clause.block, "return"), insert(attempt.end, newLine + sentinel.getText())];
  }
  // Two such statements in one block each need a flag of their own.
  const position = parent.statements.filter(ts.isTryStatement).indexOf(attempt);
  const flag = position > 0 ? `hasThrown${position + 1}` : "hasThrown";
  return [
    insert(attempt.getStart(), `let ${flag} = false${terminator(attempt.getSourceFile())}${newLine}`),
    removal,
    append(clause.block, `${flag} = true`),
    insert(attempt.end, `${newLine}if (!${flag}) ${sentinel.getText()}`),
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
