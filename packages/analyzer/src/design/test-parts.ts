import { isTestCode, SOURCE_FILE } from "@truegreen/core/project";
import { ts } from "ts-morph";
import type { Assertion, Call, Double, Test, TestFile } from "../model/model.js";
import { contains, excerpt, unwrap, walk } from "../source/syntax.js";

export const code = (node: ts.Node, limit = 60): string => `\`${excerpt(node, limit).replaceAll("`", "'")}\``;

export const listed = (names: Iterable<string>): string => [...names].map((name) => `\`${name}\``).join(", ");

/** The tests that run, and hold no tests of their own. */
export const runningTests = ({ tests }: TestFile): Test[] =>
  tests.filter(({ mode, body, hasSubtests }) => body && !hasSubtests && mode !== "skip" && mode !== "todo");

export const testsAround = (file: TestFile, node: ts.Node): Test[] =>
  runningTests(file).filter((test) => contains(test.node, node));

export const isLowLayer = ({ layer }: Test): boolean => layer === "unit" || layer === "component";

/** The assertions that are written in the test's own body, each once. */
export const ownAssertions = (test: Test): Assertion[] => [
  ...new Map(
    test.assertions.filter(({ node }) => contains(test.node, node)).map((one) => [one.node, one]),
  ).values(),
];

export const assertsIn = (test: Test, node: ts.Node): boolean =>
  test.assertions.some(({ site }) => contains(node, site));

export const statementsOf = ({ body }: Pick<Test, "body">): readonly ts.Statement[] =>
  body?.body && ts.isBlock(body.body) ? body.body.statements : [];

export const libraryCalls = ({ calls }: Test): Call[] => calls.filter(({ target }) => target === "library");

/** The name at the start of a chain such as `order.lines[0].total()`. */
export function rootOf(expression: ts.Expression): string | undefined {
  const inner = unwrap(expression);
  const isChain =
    ts.isPropertyAccessExpression(inner) || ts.isElementAccessExpression(inner) || ts.isCallExpression(inner);
  if (isChain || ts.isAwaitExpression(inner)) return rootOf(inner.expression);
  return ts.isIdentifier(inner) ? inner.text : undefined;
}

export function nodesIn<Found extends ts.Node>(
  root: ts.Node,
  isWanted: (node: ts.Node) => node is Found,
): Found[] {
  const found: Found[] = [];
  walk(root, (node) => isWanted(node) && found.push(node));
  return found;
}

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;

/** The places where a variable's value is read. Property names and plain assignments to it are not among them. */
export const readsOf = (name: string, root: ts.Node): ts.Identifier[] =>
  nodesIn(root, ts.isIdentifier).filter((node) => {
    const { parent } = node;
    const isName = (parent as ts.NamedDeclaration).name === node && !ts.isShorthandPropertyAssignment(parent);
    return node.text === name && !isName && !(isAssignment(parent) && parent.left === node);
  });

const IMPORTED = /(?:\bfrom|\b(?:import|require)\s*\()\s*["']([^"'\n]+)["']/g;

/** Each specifier that a text imports, and where. */
export const importsIn = (text: string): { specifier: string; position: number }[] =>
  [...text.matchAll(IMPORTED)].map(({ 1: specifier = "", index }) => ({ specifier, position: index }));

/** The production modules that a test file imports, each once, with their text. */
export function importedModules({ file, source, tree }: TestFile) {
  const modules = new Map<string, { file: string; text: string; position: number }>();
  for (const { specifier, position } of importsIn(source.text)) {
    const found = tree.resolve(specifier, file);
    if (found.kind !== "file" || !SOURCE_FILE.test(found.file) || isTestCode(found.file)) continue;
    if (!modules.has(found.file))
      modules.set(found.file, { file: found.file, text: tree.optionalText(found.file) ?? "", position });
  }
  return [...modules.values()];
}

const LOADS = /^\(?(await )?(require|import)\(/;

/** Whether a double replaces a module or one of its exports, and not a part of an object that the test made. */
export function replacesExport({ kind, target, node }: Double): boolean {
  const written = isAssignment(node) ? node.left.getText() : target;
  if (kind === "module" || LOADS.test(written)) return true;
  // A constant is only the token under which a container holds something.
  if (/^[A-Z_]+$/.test(written)) return false;
  const [root = ""] = /[\w$]+/.exec(written) ?? [];
  const binds = (statement: ts.Statement) =>
    ts.isImportDeclaration(statement)
      ? statement.importClause
      : ts.isVariableStatement(statement) &&
        statement.declarationList.declarations.find(({ initializer }) =>
          LOADS.test(initializer?.getText() ?? ""),
        )?.name;
  return node.getSourceFile().statements.some((statement) => {
    const binding = binds(statement);
    return (
      binding &&
      binding
        .getText()
        .split(/[^\w$]+/)
        .includes(root)
    );
  });
}

/** Whether a position lies between tokens, where only comments and white space are. */
export function isInComment(node: ts.Node, position: number): boolean {
  const child = ts.forEachChild(node, (inner) =>
    inner.pos <= position && position < inner.end ? inner : undefined,
  );
  if (child) return isInComment(child, position);
  return !ts.isToken(node) || position < node.getStart();
}
