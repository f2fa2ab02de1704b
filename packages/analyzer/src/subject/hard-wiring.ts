import type { HardWiring } from "@truegreen/core/advisory";
import { ts } from "ts-morph";
import { CLOCK, IO_MODULE } from "../libraries/resources.js";
import { excerpt, findNode, spanOf, unwrap, walk } from "../source/syntax.js";
import type { Declared } from "./declarations.js";
import { countIn, isDecision, ORDERINGS } from "./profile.js";

const { SyntaxKind: Kind } = ts;

/** The local names of what a module imports from the modules that do I/O. */
function ioBindings(source: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  const add = (binding: ts.Node | undefined, specifier: string | undefined) => {
    if (binding && IO_MODULE.test(specifier ?? ""))
      walk(binding, (node) => ts.isIdentifier(node) && names.add(node.text));
  };
  for (const statement of source.statements) {
    if (ts.isImportDeclaration(statement))
      add(statement.importClause, statement.moduleSpecifier.getText().slice(1, -1));
    if (!ts.isVariableStatement(statement)) continue;
    for (const { name, initializer } of statement.declarationList.declarations) {
      add(name, /^require\(["'](.+?)["']\)/.exec(initializer?.getText() ?? "")?.[1]);
    }
  }
  return names;
}

function rootName(expression: ts.Expression): string | undefined {
  const inner = unwrap(expression);
  if (ts.isPropertyAccessExpression(inner)) return rootName(inner.expression);
  return ts.isIdentifier(inner) ? inner.text : undefined;
}

/** A default value is a seam already: the caller can pass another. */
const isDefault = (node: ts.Node) =>
  ts.findAncestor(node, (outer) => {
    if (ts.isStatement(outer)) return "quit";
    const operator = ts.isBinaryExpression(outer) && outer.right.pos <= node.pos && outer.operatorToken.kind;
    return (
      ts.isParameter(outer) ||
      ts.isBindingElement(outer) ||
      operator === Kind.QuestionQuestionToken ||
      operator === Kind.BarBarToken
    );
  }) !== undefined;

/** Whether a value is compared, itself or through the variable that holds it. A timestamp that is only stored is not. */
function decides(value: ts.Node, scope: ts.Node): boolean {
  const isOrdering = (node: ts.Node) =>
    ts.isBinaryExpression(node) && ORDERINGS.includes(node.operatorToken.kind);
  const outer = (start: ts.Node) =>
    ts.findAncestor(start, (node) =>
      ts.isStatement(node) || ts.isObjectLiteralExpression(node)
        ? "quit"
        : isOrdering(node) || ts.isVariableDeclaration(node),
    );
  const holder = outer(value);
  if (!holder || !ts.isVariableDeclaration(holder)) return holder !== undefined;
  const name = holder.name.getText();
  const isCompared = (node: ts.Node) =>
    ts.isIdentifier(node) && node.text === name && isOrdering(outer(node) ?? node);
  return findNode(scope, isCompared) !== undefined;
}

/** With fewer decisions than this, a function that does I/O is an adapter, which is as it should be. */
const DECISIONS_WORTH_A_SEAM = 5;
const WIRES = /\b(Date|Math\.random|performance|getInstance|instance|fetch)\b/;
const STARTS_SOMETHING = /^(await )?(\w+\.(listen|connect)|process\.exit|setInterval)\(/;

/** What a module reaches for by itself, so that a test can replace it only by patching. */
export function hardWiringOf(source: ts.SourceFile, declared: readonly Declared[]): HardWiring[] {
  const io = ioBindings(source);
  const found = new Map<string, HardWiring>();
  const note = (kind: HardWiring["kind"], node: ts.Node, name = "") => {
    const key = `${kind} ${name}`;
    if (!found.has(key))
      found.set(key, { kind, function: name, line: spanOf(node).line, code: excerpt(node, 60) });
  };

  const mayHoldAny = io.size > 0 || WIRES.test(source.text);
  for (const { name, ownName, node: scope } of mayHoldAny ? declared : []) {
    const isSingletonAccessor = /^(getInstance|instance)$/.test(ownName);
    if (isSingletonAccessor && findNode(scope, ts.isNewExpression))
      note("singleton", scope.name ?? scope, name);
    walk(scope, (node) => {
      if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return;
      const root = rootName(node.expression) ?? "";
      const isGiven = scope.parameters.some((parameter) => parameter.name.getText() === root);
      const text = ["Date", "Math", "performance"].includes(root) ? node.getText() : "";
      if (root === "" || isGiven) return;
      const kind = ((): HardWiring["kind"] | false => {
        if (CLOCK.test(text)) return decides(node, scope) && "clock";
        if (text === "Math.random()") return decides(node, scope) && "randomness";
        if (/^[A-Z]\w*\.getInstance$/.test(node.expression.getText())) return "static-factory";
        if (!io.has(root) && root !== "fetch") return false;
        if (ts.isNewExpression(node)) return ts.isConstructorDeclaration(scope) && "constructed";
        return countIn(scope, isDecision) >= DECISIONS_WORTH_A_SEAM && "io";
      })();
      if (kind && !isDefault(node)) note(kind, node, name);
    });
  }

  const isLibrary = declared.some(({ exported }) => exported !== undefined);
  for (const statement of isLibrary ? source.statements : []) {
    const starts = ts.isExpressionStatement(statement) && STARTS_SOMETHING.test(statement.getText());
    if (starts && !findNode(statement, (node) => ts.isIdentifier(node) && node.text === "unref")) {
      note("import-effect", statement);
    }
  }
  return [...found.values()];
}
