// Some code is read by a compiler or a bundler, and no longer builds once a switch stands in it.
import { ts } from "ts-morph";
import { unwrap } from "../source/syntax.js";
import { isDirective } from "./gutting.js";
import { chainOf } from "./names.js";

const VUE_MACROS = /^(withDefaults|define(Props|Emits|Expose|Options|Model|Slots|Page|PageMeta))$/;
/** The modules whose exports a compiler plug-in replaces where they are used. Babel's macros say so in their names. */
const MACRO_MODULES = /^next\/dynamic$|^@?next\/font\/|^@stylexjs\/stylex$|[./]macro(\.c?js)?$/;

/** Gives the function that says whether a node must stay as written, with all that is in it. */
export function leftAloneIn(source: ts.SourceFile, isInComponent: boolean): (node: ts.Node) => boolean {
  const macros = new Set(source.statements.filter(ts.isImportDeclaration).flatMap(macrosImportedBy));
  const usesMacro = (node: ts.Node) => {
    const used = usedBy(node);
    return used !== undefined && macros.has(chainOf(used)[0] ?? "");
  };
  return (node) =>
    isFixed(node) || (macros.size > 0 && usesMacro(node)) || (isInComponent && isVueMacro(node));
}

function macrosImportedBy({ moduleSpecifier, importClause }: ts.ImportDeclaration): string[] {
  if (!MACRO_MODULES.test((moduleSpecifier as ts.StringLiteral).text)) return [];
  const { name, namedBindings } = importClause ?? {};
  const named = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [namedBindings];
  return [name, ...named.map((one) => (one && "name" in one ? one.name : undefined))].flatMap(
    (one) => one?.text ?? [],
  );
}

/** What a call, a tagged template or an element makes use of. */
function usedBy(node: ts.Node): ts.Expression | undefined {
  if (ts.isCallExpression(node)) return node.expression;
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  const tag = ts.isJsxElement(node) ? node.openingElement : node;
  return ts.isJsxOpeningLikeElement(tag) && !ts.isJsxNamespacedName(tag.tagName) ? tag.tagName : undefined;
}

/** Syntax for the compiler, a bundler, or the tools that find a module's exports. */
function isFixed(node: ts.Node): boolean {
  if (ts.isTypeNode(node) && !ts.isExpression(node)) return true;
  if (ts.isCallExpression(node)) {
    const callee = chainOf(node.expression).join(".");
    if (
      ts.isIdentifier(node.expression)
        ? callee === "require"
        : /^(import\.meta|require\.resolve$)/.test(callee)
    )
      return true;
    return (
      node.expression.kind === ts.SyntaxKind.ImportKeyword ||
      /^Object\.defineProperty\(exports\b/.test(node.getText().slice(0, 40))
    );
  }
  return (
    ts.isImportDeclaration(node) ||
    ts.isImportEqualsDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isDecorator(node) ||
    ts.isComputedPropertyName(node) ||
    isDirective(node) ||
    (ts.canHaveModifiers(node) &&
      ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword) === true)
  );
}

/** Vue's compiler reads these calls, and what is declared from them, instead of running them. */
function isVueMacro(node: ts.Node): boolean {
  const call = ts.isVariableDeclaration(node)
    ? node.initializer
    : ts.isExpressionStatement(node)
      ? node.expression
      : undefined;
  return call !== undefined && ts.isCallExpression(unwrap(call)) && VUE_MACROS.test(chainOf(call).join("."));
}
