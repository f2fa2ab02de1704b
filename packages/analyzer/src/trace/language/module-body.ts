import { ts } from "ts-morph";
import { ImportBinding, LexicalScope } from "../../model/scope.js";
import { MAYBE_REAL, object, unknown, type Value } from "../../model/value.js";
import { declaredExports, hasModifier } from "../../source/exports.js";
import { isRelative } from "../../source/resolver.js";
import { closureValue } from "./functions.js";
import { spreadInto } from "./literals.js";
import { readMember } from "./members.js";
import { exportedValue, moduleKey, moduleValue } from "./modules.js";
import { execute, hoist } from "./statements.js";
import type { Tracer } from "./tracer.js";
import { declare } from "./variables.js";

/** Follows a file's top level, in the order that a test runner gives it, and returns its exports. */
export function executeModule(tracer: Tracer, source: ts.SourceFile, exports: Value): Value {
  const wrapper = new LexicalScope(undefined, source.fileName);
  const module = object([["exports", exports]]);
  declare(tracer, wrapper, "module", module);
  declare(tracer, wrapper, "exports", exports);
  const scope = new LexicalScope(wrapper);
  const { statements } = source;
  hoist(tracer, scope, statements);
  const loaders = statements.flatMap((statement) => declareImport(tracer, scope, statement) ?? []);
  const run = (statement: ts.Statement) => {
    tracer.flow = "unchecked";
    execute(tracer, scope, statement);
  };
  const isHoisted = (statement: ts.Statement) => isHoistedMock(scope, statement);
  statements.filter(isHoisted).forEach(run);
  for (const load of loaders) load();
  for (const statement of statements) if (!isHoisted(statement)) run(statement);
  for (const statement of statements) collectExports(tracer, scope, statement, exports);
  return readMember(tracer, module, "exports", source);
}

function isHoistedMock(scope: LexicalScope, statement: ts.Statement): boolean {
  const call = ts.isExpressionStatement(statement) ? statement.expression : undefined;
  if (!call || !ts.isCallExpression(call) || !ts.isPropertyAccessExpression(call.expression)) return false;
  const { expression: owner, name } = call.expression;
  const takesPath = call.arguments[0] !== undefined && !ts.isIdentifier(call.arguments[0]);
  // `const { jest } = require(…)` has not run yet, so that spelling keeps its place.
  const isReady =
    ts.isIdentifier(owner) && /^(vi|vitest|jest)$/.test(owner.text) && !scope.own(owner.text)?.value.origins;
  return isReady && takesPath && /^(un)?mock$/.test(name.text);
}

/** Binds an import's names, to be looked up on first use. Gives the step that loads the module. */
function declareImport(
  tracer: Tracer,
  scope: LexicalScope,
  statement: ts.Statement,
): (() => void) | undefined {
  const specifier = importedPath(statement);
  if (specifier === undefined) return undefined;
  const resolution = tracer.tree.resolve(specifier, scope.file);
  const load = () => moduleValue(tracer, resolution, isRelative(specifier));
  const link = (local: ts.Identifier, name?: string) => {
    let value: Value | undefined;
    const isReplaced = () => value?.thing.holder?.value.thing.members?.has(name ?? "");
    const read = () => {
      if (name === undefined) return load();
      const current = value && !isReplaced() ? value : exportedValue(tracer, load(), name, local);
      value ??= current;
      return current;
    };
    scope.declare(local.text, new ImportBinding(tracer.context.region, read));
  };
  if (ts.isImportEqualsDeclaration(statement)) link(statement.name);
  const clause = ts.isImportDeclaration(statement) ? statement.importClause : undefined;
  const bindings = clause?.namedBindings;
  if (clause?.name) link(clause.name, "default");
  if (bindings && ts.isNamespaceImport(bindings)) link(bindings.name);
  else for (const { name, propertyName } of bindings?.elements ?? []) link(name, (propertyName ?? name).text);

  return () => {
    tracer.modules.imports.set(moduleKey(resolution), resolution);
    if (tracer.modules.mocks.get(moduleKey(resolution))) return;
    const { origins } = load();
    const isForEffect = ts.isImportDeclaration(statement) && !clause && resolution.kind !== "package";
    if (isForEffect && origins & MAYBE_REAL && !/\.(s?css|less)$/.test(specifier)) tracer.noteRun(origins);
  };
}

function importedPath(statement: ts.Statement): string | undefined {
  if (ts.isImportDeclaration(statement)) {
    const isTypeOnly = statement.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
    return isTypeOnly ? undefined : (statement.moduleSpecifier as ts.StringLiteral).text;
  }
  if (!ts.isImportEqualsDeclaration(statement) || !ts.isExternalModuleReference(statement.moduleReference))
    return undefined;
  return (statement.moduleReference.expression as ts.StringLiteral).text;
}

function collectExports(tracer: Tracer, scope: LexicalScope, statement: ts.Statement, exports: Value): void {
  const local = (name: string) => scope.find(name)?.value ?? unknown();
  const add = (name: string, value: Value) => exports.thing.members?.set(name, value);
  if (ts.isExportAssignment(statement)) add("default", local("default"));
  const isDefault = hasModifier(statement, ts.SyntaxKind.DefaultKeyword);
  for (const name of declaredExports(statement)) {
    // Other code may assign an exported `let` later, out of sight of those who import it.
    const value = scope.find(name)?.mutable ? unknown() : local(name);
    const isUnnamed = name === "default" && ts.isFunctionDeclaration(statement);
    add(isDefault ? "default" : name, isUnnamed ? closureValue(tracer, scope, statement) : value);
  }
  if (!ts.isExportDeclaration(statement) || statement.isTypeOnly) return;
  const { exportClause, moduleSpecifier } = statement;
  const specifier = (moduleSpecifier as ts.StringLiteral | undefined)?.text;
  const from =
    specifier === undefined
      ? undefined
      : moduleValue(tracer, tracer.tree.resolve(specifier, scope.file), isRelative(specifier));
  if (!exportClause) {
    if (from) reexportAll(exports, from);
    return;
  }
  if (ts.isNamespaceExport(exportClause)) return void add(exportClause.name.text, from ?? unknown());
  for (const { name, propertyName = name } of exportClause.elements) {
    add(name.text, from ? exportedValue(tracer, from, propertyName.text, name) : local(propertyName.text));
  }
}

/** `export *` gives way to the names that the module declares itself. */
function reexportAll(exports: Value, from: Value): void {
  const own = [...(exports.thing.members ?? [])];
  spreadInto(exports, from);
  for (const [name, value] of own) exports.thing.members?.set(name, value);
}
