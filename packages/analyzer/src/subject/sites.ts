import type { Gap } from "@truegreen/core/advisory";
import { ts } from "ts-morph";
import { excerpt, findNode, spanOf, unwrap, walk } from "../source/syntax.js";
import type { Declared } from "./declarations.js";
import { ORDERINGS } from "./profile.js";

/** One way through a function, and a change to the code that only that way would notice. */
export interface Path extends Pick<Gap, "kind" | "situation" | "change" | "line"> {
  /** What the probes record when the code goes this way. */
  readonly id: number;
  readonly owner: Declared;
  readonly node: ts.Node;
}

export interface Probed {
  /** The module's text, with a probe on every path. */
  readonly text: string;
  readonly paths: readonly Path[];
}

const { SyntaxKind: Kind } = ts;
const EQUALITIES = [
  Kind.EqualsEqualsToken,
  Kind.EqualsEqualsEqualsToken,
  Kind.ExclamationEqualsToken,
  Kind.ExclamationEqualsEqualsToken,
];
const JUNCTIONS = [Kind.AmpersandAmpersandToken, Kind.BarBarToken];
const OTHER_BOUND: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };

const hasOperator = (node: ts.Node, kinds: readonly ts.SyntaxKind[]): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && kinds.includes(node.operatorToken.kind);

/** The simple conditions that `&&` and `||` join. */
function leaves(condition: ts.Expression): ts.Expression[] {
  const inner = unwrap(condition);
  return hasOperator(inner, JUNCTIONS) ? [...leaves(inner.left), ...leaves(inner.right)] : [inner];
}

const code = (node: ts.Node) => `\`${excerpt(node, 70).replaceAll("`", "'")}\``;

/** Puts calls of the `Probes` object, named `__probes`, into a module. Ids count up from `firstId`. */
export function probe(source: ts.SourceFile, declared: readonly Declared[], firstId: number): Probed {
  const paths: Path[] = [];
  const edits: { at: number; order: number; text: string; skip?: number }[] = [];
  // Outer nodes are met first, so at one position they open first and close last.
  const insert = (at: number, text: string, skip?: number) =>
    edits.push({ at, order: edits.length + 1, text, skip });
  const wrap = (node: ts.Node, before: string, after: string) => {
    insert(node.getStart(), before);
    edits.push({ at: node.end, order: -edits.length, text: after });
  };

  for (const owner of declared) {
    const path = (kind: Path["kind"], node: ts.Node, situation: string, change: string) => {
      const id = firstId + paths.length;
      paths.push({ id, kind, owner, node, situation, change, line: spanOf(node).line });
      return id;
    };
    const conditions = new Set<ts.Node>();
    const { body } = owner.node;
    if (!body) continue;
    if (!ts.isConstructorDeclaration(owner.node)) {
      const id = path("function", owner.node, "", `the body of \`${owner.name}\` is emptied`);
      if (ts.isBlock(body)) insert(body.getStart() + 1, `if (__probes.skips(${id})) return;`);
      else wrap(body, `__probes.skips(${id}) ? undefined : (`, ")");
    }

    walk(body, (node) => {
      if (ts.isIfStatement(node)) for (const leaf of leaves(node.expression)) conditions.add(leaf);
      if (ts.isConditionalExpression(node)) for (const leaf of leaves(node.condition)) conditions.add(leaf);
      const isComparison = hasOperator(node, ORDERINGS) || hasOperator(node, EQUALITIES);
      if (isComparison && isLoopCondition(node)) return;

      if (conditions.has(node) || isComparison) {
        const id = path("branch", node, `${code(node)} is true`, `${code(node)} is replaced with \`false\``);
        path("branch", node, `${code(node)} is false`, `${code(node)} is replaced with \`true\``);
        wrap(node, ` __probes.test(${id}, (`, "))");
      }
      if (hasOperator(node, ORDERINGS)) {
        const operator = node.operatorToken.getText();
        const change = `\`${operator}\` becomes \`${OTHER_BOUND[operator] ?? ""}\` in ${code(node)}`;
        const id = path("boundary", node, `${code(node.left)} is exactly ${code(node.right)}`, change);
        wrap(node, `__probes.compare(${id}, (`, "))");
        insert(node.operatorToken.getStart(), `), "${operator}", (`, operator.length);
      } else if (ts.isCaseClause(node)) {
        const subject = code(node.parent.parent.expression);
        const id = path(
          "branch",
          node,
          `${subject} is ${code(node.expression)}`,
          `the case ${code(node.expression)} is removed`,
        );
        wrap(node.expression, ` __probes.label(${id}, (`, "))");
        insert(node.statements.pos, `__probes.skips(${id});`);
      } else if (ts.isCatchClause(node)) {
        const id = path(
          "error-path",
          node,
          `the \`try\` block of line ${spanOf(node.parent).line} fails`,
          "the `catch` lets the error through",
        );
        insert(node.block.getStart() + 1, `if (__probes.skips(${id})) throw __probes.thrown(new Error());`);
      } else if (ts.isThrowStatement(node)) {
        wrap(node.expression, " __probes.thrown((", "))");
      } else if (ts.isIterationStatement(node, false)) {
        wrap(node.statement, "{ __probes.tick(); ", " }");
      }
    });
  }

  let text = "";
  let position = 0;
  for (const { at, text: added, skip = 0 } of edits.sort((a, b) => a.at - b.at || a.order - b.order)) {
    text += source.text.slice(position, at) + added;
    position = at + skip;
  }
  return { text: text + source.text.slice(position), paths };
}

function isLoopCondition(node: ts.Node): boolean {
  const statement = ts.findAncestor(node, ts.isStatement);
  return statement !== undefined && ts.isIterationStatement(statement, false);
}

/** The `throw` or `return` that a true condition leads straight to. */
export function exitOf({ node, situation }: Path): ts.ThrowStatement | ts.ReturnStatement | undefined {
  const guard = ts.findAncestor(node, ts.isStatement);
  if (!guard || !ts.isIfStatement(guard) || !situation.endsWith("is true")) return undefined;
  const statements = ts.isBlock(guard.thenStatement) ? guard.thenStatement.statements : [guard.thenStatement];
  const last = statements.at(-1);
  const isExit = (inner: ts.Node) => ts.isThrowStatement(inner) || ts.isReturnStatement(inner);
  return last && isExit(last) && findNode(guard.thenStatement, isExit) === last ? last : undefined;
}
