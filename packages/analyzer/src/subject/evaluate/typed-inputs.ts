import { ts } from "ts-morph";
import type { SourceTree } from "../../source/source-tree.js";
import { declaredName } from "../../source/syntax.js";
import {
  constant,
  drawBoolean,
  drawNumber,
  drawText,
  listOf,
  objectOf,
  oneOf,
  type Draw,
  type Member,
} from "./draws.js";
import { keyText } from "./show-value.js";

const { SyntaxKind: Kind } = ts;
const DEEPEST = 6;

const drawAnything = oneOf([
  drawText,
  drawText,
  drawNumber,
  constant("true", "null", "undefined", "{}", "[]", "{ a: 1 }", "[1, 2]"),
]);

const KEYWORDS: Partial<Record<ts.SyntaxKind, Draw>> = {
  [Kind.StringKeyword]: drawText,
  [Kind.NumberKeyword]: drawNumber,
  [Kind.BooleanKeyword]: drawBoolean,
  [Kind.BigIntKeyword]: constant("0n", "1n", "10n", "-1n"),
  [Kind.UndefinedKeyword]: constant("undefined"),
  [Kind.ObjectKeyword]: constant("{}", "{ a: 1 }"),
  [Kind.AnyKeyword]: drawAnything,
  [Kind.UnknownKeyword]: drawAnything,
};

const DATES = constant(
  ...["2024-01-15", "2024-01-16", "2024-03-01"].map((day) => `new Date("${day}T00:00:00Z")`),
);

const isDefined = <Item>(item: Item | undefined): item is Item => item !== undefined;

/** Draws values of a declared type. Undefined for a type whose values cannot be written as plain data. */
export function drawOfType(tree: SourceTree, type: ts.TypeNode | undefined, depth = 0): Draw | undefined {
  if (!type || depth > DEEPEST) return undefined;
  const inner = (node: ts.TypeNode | undefined) => drawOfType(tree, node, depth + 1);
  if (ts.isLiteralTypeNode(type)) return constant(type.getText());
  if (ts.isParenthesizedTypeNode(type) || ts.isNamedTupleMember(type)) return inner(type.type);
  if (ts.isTypeOperatorNode(type))
    return type.operator === Kind.ReadonlyKeyword ? inner(type.type) : undefined;
  if (ts.isArrayTypeNode(type)) return listOf(inner(type.elementType));
  if (ts.isFunctionTypeNode(type))
    return type.type.kind === Kind.VoidKeyword ? constant("() => {}") : undefined;
  if (ts.isUnionTypeNode(type)) {
    const choices = type.types.map(inner).filter(isDefined);
    return choices.length > 0 ? oneOf(choices) : undefined;
  }
  if (ts.isTupleTypeNode(type)) {
    const items = type.elements.map(inner);
    return items.every(isDefined) ? (pool) => `[${items.map((item) => item(pool)).join(", ")}]` : undefined;
  }
  if (ts.isTypeReferenceNode(type)) {
    const name = type.typeName.getText();
    const [first, second] = type.typeArguments ?? [];
    const declaration = findType(tree, type, name);
    if (declaration && ts.isTypeAliasDeclaration(declaration)) return inner(declaration.type);
    if (declaration && ts.isTypeParameterDeclaration(declaration))
      return declaration.constraint ? inner(declaration.constraint) : drawAnything;
    if (declaration && ts.isEnumDeclaration(declaration)) {
      return constant(
        ...declaration.members.map(({ initializer }, index) => initializer?.getText() ?? String(index)),
      );
    }
    if (name === "Date") return DATES;
    if (name === "Error") return constant('new Error("failed")');
    if (name === "Array" || name === "ReadonlyArray") return listOf(inner(first));
    if (name === "Set" || name === "ReadonlySet") return (pool) => `new Set(${listOf(inner(first))(pool)})`;
    if (name === "Readonly") return inner(first);
    if (name === "Record") {
      const [key, value] = [inner(first), inner(second)];
      return key && value
        ? (pool) =>
            pool.random() < 0.2
              ? "{}"
              : `{ ${first?.kind === Kind.StringKeyword ? JSON.stringify(pool.pick(pool.texts)) : key(pool)}: ${value(pool)} }`
        : constant("{}");
    }
  }
  const members = membersOf(tree, type, depth);
  return members ? objectOf(members) : KEYWORDS[type.kind];
}

function membersOf(tree: SourceTree, type: ts.Node, depth: number): Member[] | undefined {
  if (depth > DEEPEST) return undefined;
  const inner = (node: ts.Node | undefined) => node && membersOf(tree, node, depth + 1);
  const joined = (parts: readonly (Member[] | undefined)[]) =>
    parts.every(isDefined)
      ? [...new Map(parts.flat().map((member) => [member.key, member])).values()]
      : undefined;
  if (ts.isIntersectionTypeNode(type)) return joined(type.types.map(inner));
  if (ts.isTypeAliasDeclaration(type)) return inner(type.type);
  if (ts.isTypeReferenceNode(type) || ts.isExpressionWithTypeArguments(type)) {
    const name = (ts.isTypeReferenceNode(type) ? type.typeName : type.expression).getText();
    if (name === "Partial")
      return inner(type.typeArguments?.[0])?.map((member) => ({ ...member, isOptional: true }));
    const declaration = findType(tree, type, name);
    return declaration && membersOf(tree, declaration, depth);
  }
  if (!ts.isTypeLiteralNode(type) && !ts.isInterfaceDeclaration(type)) return undefined;
  const bases = ts.isInterfaceDeclaration(type)
    ? (type.heritageClauses?.flatMap(({ types }) => types) ?? [])
    : [];
  const own = type.members.map((member) => {
    const name = declaredName(member);
    const isOptional = "questionToken" in member && member.questionToken !== undefined;
    const draw = ts.isPropertySignature(member) ? drawOfType(tree, member.type, depth + 1) : undefined;
    if (name && draw) return [{ key: keyText(name), draw, isOptional }];
    return isOptional || ts.isIndexSignatureDeclaration(member) ? [] : undefined;
  });
  return joined([...bases.map(inner), ...own]);
}

/** The declaration of a type's name: around the place of use, in its file, or wherever that file imports it from. */
function findType(tree: SourceTree, use: ts.Node, name: string): ts.Node | undefined {
  const parameterOf = (node: ts.Node) =>
    (node as Partial<ts.SignatureDeclarationBase>).typeParameters?.find(
      (parameter) => parameter.name.text === name,
    );
  const generic = ts.findAncestor(use, (node) => parameterOf(node) !== undefined);
  if (generic) return parameterOf(generic);

  const sources = new Set([use.getSourceFile()]);
  for (const source of sources) {
    for (const statement of source.statements) {
      const isType =
        ts.isInterfaceDeclaration(statement) ||
        ts.isTypeAliasDeclaration(statement) ||
        ts.isEnumDeclaration(statement);
      if (isType && statement.name.text === name) return statement;
      if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) continue;
      const names = ts.isImportDeclaration(statement) ? statement.importClause : statement.exportClause;
      const passesItOn = names
        ? names
            .getText()
            .split(/[^\w$]+/)
            .includes(name)
        : ts.isExportDeclaration(statement);
      const specifier = passesItOn && statement.moduleSpecifier?.getText().slice(1, -1);
      const found = specifier ? tree.resolve(specifier, source.fileName) : undefined;
      const next = found?.kind === "file" && tree.tryParse(found.file);
      if (next) sources.add(next);
    }
  }
  return undefined;
}
