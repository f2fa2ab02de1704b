import type { TestOutline } from "@truegreen/core/diff";
import { once } from "es-toolkit";
import { ts } from "ts-morph";
import { chainOf, namesUsed } from "../instrument/names.js";
import type { Assertion } from "../model/model.js";
import { unlessUnusable } from "../source/project-files.js";
import type { SourceTree } from "../source/source-tree.js";
import { isFunction, spanOf } from "../source/syntax.js";
import { buildModel } from "../trace/build-model.js";
import type { Bridge } from "./bridge.js";

/** Matchers that accept a part of a value, or a range of values. */
const PARTIAL =
  /contain|match(?!.*snapshot)|includ|greater|less|above|below|least|most|close|instance|typeof|length|property|partial/i;
const WILDCARD = /\bexpect\.(any|anything|\w+(Containing|Matching))\b/;

/** The tests in one version of a file. With `takesNewNames`, they read as if they had followed every rename. */
export function outline(
  tree: SourceTree,
  file: string,
  bridge: Bridge,
  takesNewNames: boolean,
): TestOutline[] | undefined {
  const model = unlessUnusable(() => buildModel(tree, file));
  if (!model) return undefined;
  const renames = bridge.renamesIn(file);
  const renamed = (name: string) => (takesNewNames ? renames.get(name) : undefined) ?? name;
  const codeOf = (node: ts.Node | undefined) => tokensOf(node, renamed);
  const imported = model.imports.flatMap((one) => (one.kind === "file" ? [one.file] : []));
  const missing = bridge.missingExports();
  const missingNames = new Set(imported.flatMap((module) => missing.get(module) ?? []));
  const tests = new Set(model.tests.map(({ node }) => node));
  const shared = once(() => literalsIn(model.source, tests));

  return model.tests.map((test) => {
    const calls = test.calls.filter(({ target }) => target === "production");
    const used = [...new Set([...namesUsed(test.node), ...calls.map(({ name }) => name)])].filter(
      (name) => !renames.has(name),
    );
    const goneModules = calls.flatMap(({ module = "" }) =>
      missing.get(module)?.includes("*") ? [module] : [],
    );
    return {
      file,
      name: test.name,
      suites: test.suites.map(({ name }) => name),
      line: test.line,
      endLine: test.endLine,
      mode: test.expectsFailure ? "skip" : test.mode,
      body: codeOf(test.body?.body),
      literals: [
        ...new Set([
          ...literalsIn(test.body ?? test.node),
          ...(isRepeated(test.node) ? [...tableOf(test.node), ...shared()] : []),
        ]),
      ],
      calls: [...new Set(calls.map(({ name }) => renamed(name)))],
      assertions: [...new Map(test.assertions.filter(isOwn).map((each) => [each.node, each])).values()].map(
        (assertion) => {
          const expected = assertion.expectedNodes.map(codeOf).join(", ");
          const check = `${assertion.negated ? "not." : ""}${assertion.matcher}(${expected})`;
          const subject = codeOf(assertion.actualNode);
          return { ...spanOf(assertion.site), subject, check, strength: strengthOf(assertion, check) };
        },
      ),
      missing: {
        imports: [...used.filter((name) => missingNames.has(name)), ...goneModules],
        members: used.filter((name) => bridge.lostNames.has(name) && !missingNames.has(name)),
      },
    };
  });
}

/** Titles and the paths of imports are no data. */
function literalsIn(root: ts.Node, leftOut: ReadonlySet<ts.Node> = new Set()): string[] {
  const literals: string[] = [];
  const visit = (node: ts.Node): void => {
    if (leftOut.has(node) || ts.isImportDeclaration(node)) return;
    const isTitle = ts.isCallExpression(node.parent) && node.parent.arguments.some(isFunction);
    if (ts.isLiteralExpression(node) && !isTitle) literals.push(node.text);
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(root, visit);
  return literals;
}

const tableOf = (test: ts.Node) => (ts.isCallExpression(test) ? literalsIn(test.expression) : []);

/** Whether a test is declared for each row of a table, or in a loop. */
const isRepeated = (test: ts.Node) =>
  ts.findAncestor(test, (node) => {
    const isEach =
      ts.isCallExpression(node) &&
      chainOf(node.expression).some((name) => /^(each|for|forEach|map)$/.test(name));
    return isEach || ts.isIterationStatement(node, false);
  }) !== undefined;

/** A query that throws is a way to find an element, and comes and goes with refactoring. */
const isOwn = ({ phase, check }: Assertion) => phase === "test" && check !== "query";

function strengthOf({ check, matcher, negated, expectedNodes }: Assertion, text: string): 1 | 2 | 3 {
  if (check === "existence" || check === "pass") return 1;
  const isBare = expectedNodes.length === 0 && (check === "throws" || check === "called");
  if (isBare) return negated ? 3 : 1;
  return negated || check === "called" || PARTIAL.test(matcher) || WILDCARD.test(text) ? 2 : 3;
}

/** Code without what a formatter changes: spaces, comments, quotes, semicolons and trailing commas. */
function tokensOf(node: ts.Node | undefined, renamed: (name: string) => string): string {
  if (!node) return "";
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  const children = node.getChildren().filter(({ kind }) => kind !== ts.SyntaxKind.SemicolonToken);
  if (ts.isToken(node)) return ts.isIdentifier(node) ? renamed(node.text) : node.getText();
  if (children.at(-1)?.kind === ts.SyntaxKind.CommaToken) children.pop();
  return children
    .map((child) => tokensOf(child, renamed))
    .reduce((code, next) => code + (/\w$/.test(code) && /^\w/.test(next) ? " " : "") + next, "");
}
