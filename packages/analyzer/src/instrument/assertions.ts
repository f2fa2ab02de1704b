import type { AssertionProbe } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { ABSENCE, CHAIN_WORDS, EQUALITY, EXISTENCE, libraryOf, RECORDS } from "../libraries/vocabulary.js";
import { findNode, isFunction, unwrap } from "../source/syntax.js";
import { chainOf, isLiteral } from "./names.js";

/** What an assertion says, such as `not.toBe`; of which value; and what else it is given. */
export interface Claim {
  matcher: string;
  actual: ts.Expression;
  expected: ts.Expression[];
}

export interface WrittenAssertion {
  /** The whole chain, from `expect` to the matcher. */
  node: ts.Expression;
  /** Its last call. Once that call's arguments are ready, only the assertion itself can throw. */
  call: ts.CallExpression;
  /** The value whose existence is checked. */
  subject?: ts.Expression;
  strength: AssertionProbe["strength"];
  claim?: Claim;
  /** Made of literals alone, as in `expect(true).toBe(true)`. */
  isConstant?: boolean;
}

const isAssertModule = (specifier: string) => libraryOf(specifier)?.is === "assert";
const NOT_ASSERTIONS = new Set(
  `any anything arrayContaining arrayOf objectContaining stringContaining stringMatching closeTo schemaMatching not
   assertions hasAssertions extend getState setState addSnapshotSerializer addEqualityTesters AssertionError CallTracker`.split(
    /\s+/,
  ),
);
const UNFINISHED = /^(expect|soft|not|resolves|rejects|to|be|to[A-Z]\w*)$/;
const negated = (matcher: string) => /^not\.(.*)/.exec(matcher)?.[1] ?? "";
export const saysPresent = (matcher: string): boolean =>
  EXISTENCE.has(matcher) || matcher === "toBeTypeOf" || ABSENCE.has(negated(matcher));
const saysAbsent = (matcher: string) => ABSENCE.has(matcher) || EXISTENCE.has(negated(matcher));
export const saysNotNothing = (matcher: string, expected: string): boolean =>
  /^not(\.to(Be|Equal|StrictEqual)|(Strict|Deep)?Equal)$/.test(matcher) &&
  /^(undefined|null)$/.test(expected);
const SEARCHES =
  /^(find|findLast|match|exec|closest|(query|get|find)(All)?By\w+|querySelector|getElementById)$/;
/** An attribute such as `disabled` says all by being there. */
const READS_ATTRIBUTE = /^(attr|attributes|getAttribute)$/;
const FILLERS = new Set([...CHAIN_WORDS, "resolves", "strict", "soft"]);

/** The names under which a file imports `node:assert`, or functions from it, with what each really is. */
export function assertImports(source: ts.SourceFile): Map<string, string> {
  const names = new Map([["assert", "assert"]]);
  const add = (local: ts.Node, imported = "assert") =>
    names.set(local.getText(), imported === "strict" || imported === "default" ? "assert" : imported);
  for (const statement of source.statements) {
    if (
      ts.isImportDeclaration(statement) &&
      isAssertModule((statement.moduleSpecifier as ts.StringLiteral).text)
    ) {
      const { name, namedBindings } = statement.importClause ?? {};
      if (name) add(name);
      if (namedBindings && ts.isNamespaceImport(namedBindings)) add(namedBindings.name);
      else
        for (const one of namedBindings?.elements ?? []) add(one.name, (one.propertyName ?? one.name).text);
    }
    if (!ts.isVariableStatement(statement)) continue;
    for (const { name, initializer } of statement.declarationList.declarations) {
      const [, module = ""] =
        /^require\(["'](.*?)["']\)(\.strict)?$/.exec(initializer?.getText() ?? "") ?? [];
      if (!isAssertModule(module)) continue;
      if (!ts.isObjectBindingPattern(name)) add(name);
      else for (const one of name.elements) add(one.name, (one.propertyName ?? one.name).getText());
    }
  }
  return names;
}

/** Reads an expression as an assertion, where it is a whole one. */
export function assertionOf(
  node: ts.Node,
  imports: ReadonlyMap<string, string>,
): WrittenAssertion | undefined {
  if (!ts.isCallExpression(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  const { parent } = node;
  const isContinued =
    (ts.isPropertyAccessExpression(parent) ||
      ts.isElementAccessExpression(parent) ||
      ts.isCallExpression(parent) ||
      ts.isNonNullExpression(parent)) &&
    parent.expression === node;
  const calls = callsOf(node);
  const [first] = calls;
  const call = calls.at(-1);
  if (isContinued || !first || !call) return undefined;

  const [root = "", ...rest] = chainOf(node);
  const chain = [imports.get(root) ?? root, ...rest];
  const start = chain.findIndex((name) => name === "expect" || name === "assert" || name === "should");
  if (chain.join() === "fail" || chain.join() === "done,fail") return { node, call, strength: "tripwire" };
  // `console.assert` only prints.
  if ((start < 0 && !imports.has(root)) || root === "console") return undefined;
  const tail = chain.slice(start + 1);
  const isExpect = chain[start] === "expect";
  const isStatic = chainOf(first.expression).length > start + 1;
  if (chain[start] !== "should" && isStatic && NOT_ASSERTIONS.has(tail[0] ?? "")) return undefined;
  if (/^(fail|unreachable)$/.test(tail.at(-1) ?? "")) return { node, call, strength: "tripwire" };

  if (
    isExpect &&
    first === call &&
    (node === call ? !isStatic && start === 0 : UNFINISHED.test(tail.at(-1) ?? ""))
  ) {
    return ts.isExpressionStatement(parent) ? { node, call, strength: "incomplete" } : undefined;
  }
  if (node !== call && !ts.isExpressionStatement(parent) && !isFunction(parent)) return undefined;
  const matcher = tail.filter((name) => !FILLERS.has(name)).join(".") || (chain[start] ?? "");
  const [subject] = chain[start] === "should" ? [] : first.arguments;
  const strength = subject ? strengthOf(matcher, unwrap(subject), call, first) : "value";
  const mayBeBoolean = strength === "existence" && subject !== undefined && !asksPresence(unwrap(subject));
  const isConstant = subject !== undefined && calls.every((one) => one.arguments.every(isLiteral));
  return {
    node,
    call,
    strength,
    claim: subject && {
      matcher,
      actual: unwrap(subject),
      expected: call.arguments.slice(call === first ? 1 : 0),
    },
    subject: mayBeBoolean ? subject : undefined,
    isConstant: isConstant && strength !== "tripwire" && (EQUALITY.has(matcher) || saysPresent(matcher)),
  };
}

function callsOf(node: ts.Expression): ts.CallExpression[] {
  if (ts.isCallExpression(node)) return [...callsOf(node.expression), node];
  return ts.isPropertyAccessExpression(node) ? callsOf(node.expression) : [];
}

function strengthOf(
  matcher: string,
  subject: ts.Expression,
  call: ts.CallExpression,
  first: ts.CallExpression,
): WrittenAssertion["strength"] {
  const expected = (call === first ? call.arguments[1] : call.arguments[0])?.getText() ?? "";
  if (alwaysFails(matcher, subject.getText(), expected)) return "tripwire";
  // In a branch that only an error leads to, "there is no error" cannot pass.
  if (saysAbsent(matcher) && ts.findAncestor(subject, isErrorBranch)) return "tripwire";
  if (echoesSubject(matcher, subject, call)) return "existence";
  // That a spy was called, or was not, is a fact whatever its arguments.
  const isAnything =
    /^(expect\.anything\(\)|expect\.any\(Object\)|Object)$/.test(expected) && !/call/i.test(matcher);
  const isTypeCheck = ts.isTypeOfExpression(subject) && !matcher.startsWith("not");
  const isAffirmed = saysPresent(matcher) || (EQUALITY.has(matcher) && expected === "true");
  if (isTypeCheck || isAnything || (isAffirmed && asksPresence(subject))) return "existence";
  return (saysPresent(matcher) || saysNotNothing(matcher, expected)) &&
    !isSearch(subject) &&
    !ts.isSpreadElement(subject)
    ? "existence"
    : "value";
}

/** `expect(user).toMatchObject({ name: user.name })` demands only that the property is there. */
function echoesSubject(
  matcher: string,
  subject: ts.Expression,
  { arguments: [first, second] }: ts.CallExpression,
): boolean {
  const echoes = (key: string, value?: ts.Node) => value?.getText() === `${subject.getText()}.${key}`;
  if (!first || findNode(subject, ts.isCallExpression)) return false;
  if (matcher === "toHaveProperty") return ts.isStringLiteralLike(first) && echoes(first.text, second);
  return (
    matcher === "toMatchObject" &&
    ts.isObjectLiteralExpression(first) &&
    first.properties.every(
      (one) => ts.isPropertyAssignment(one) && echoes(one.name.getText(), one.initializer),
    )
  );
}

function alwaysFails(matcher: string, subject: string, expected: string): boolean {
  if (/^(false|0|null)$/.test(subject) && /^(assert|ok|toBeTruthy|true)$/.test(matcher)) return true;
  if (subject === "true" && /^(toBeFalsy|false)$/.test(matcher)) return true;
  const areLiterals = [subject, expected].every((text) => /^(true|false|\d+)$/.test(text));
  return EQUALITY.has(matcher) && areLiterals && subject !== expected;
}

/** `value !== undefined`, `typeof value === "string"` and their like. */
function asksPresence(subject: ts.Expression): boolean {
  if (!ts.isBinaryExpression(subject)) return false;
  const operator = subject.operatorToken.getText();
  if (ts.isTypeOfExpression(subject.left))
    return operator.startsWith("==") !== subject.right.getText().includes("undefined");
  return (
    operator.startsWith("!=") &&
    /^(undefined|null)$/.test(subject.right.getText()) &&
    !isSearch(unwrap(subject.left))
  );
}

const isErrorBranch = (node: ts.Node): boolean =>
  ts.isCatchClause(node) ||
  (ts.isCallExpression(node) &&
    (chainOf(node).at(-1) === "catch" || /^["']error["']$/.test(node.arguments[0]?.getText() ?? "")));

/** `map.get(key)` or `table[key]`. A position, or a plain property in brackets, is no key. */
function isKeyed(value: ts.Expression): boolean {
  if (ts.isElementAccessExpression(value))
    return !/^(\d+|(["'`])\w+\2)$/.test(value.argumentExpression.getText());
  return (
    ts.isCallExpression(value) && value.arguments.length > 0 && /\.get$/.test(value.expression.getText())
  );
}

/** Where the test itself looks something up, finding it says that a value is right. */
function isSearch(subject: ts.Expression): boolean {
  const value = ts.isAwaitExpression(subject) ? unwrap(subject.expression) : subject;
  if (chainOf(value).some((name) => RECORDS.has(name) || READS_ATTRIBUTE.test(name))) return true;
  if (ts.isCallExpression(value)) return SEARCHES.test(chainOf(value).at(-1) ?? "") || isKeyed(value);
  if (isKeyed(value)) return true;
  if (ts.isBinaryExpression(value) || /^(length|size)$/.test(chainOf(value).at(-1) ?? "")) return true;
  const scope = ts.findAncestor(value, isFunction);
  if (!ts.isIdentifier(value) || !scope) return false;
  const declaration = findNode(
    scope,
    (node) => ts.isVariableDeclaration(node) && node.name.getText() === value.text,
  );
  const initializer = (declaration as ts.VariableDeclaration | undefined)?.initializer;
  return initializer !== undefined && initializer.end <= value.pos && isSearch(unwrap(initializer));
}
