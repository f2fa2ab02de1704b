// New production code that may be right only for a test. These are guesses, which running the tests settles.
import type { Suspect } from "@truegreen/core/diff";
import { ts } from "ts-morph";
import { chainOf, isAssignment } from "../instrument/names.js";
import { declaredName, excerpt, findNode, isFunction, spanOf, unwrap, walk } from "../source/syntax.js";
import { answerQueue, callCounter } from "./call-counters.js";
import { branchByHeart, singledOutInput } from "./singled-out.js";

/** What differs in a test process, and the words by which code tells that it is in one. */
const SURROUNDINGS =
  /\bprocess\.(env|argv|execArgv|title|mainModule)\b|import\.meta\.env\b|\.stack\b|\b(require\.main|module\.parent)\b/;
const TEST_WORD = /(?<![a-z])(tests?|testing|spec|jest|vitest|mocha|ava|jasmine)(?![a-z])/i;
const TEST_VARIABLE = /^((JEST|VITEST|MOCHA)(_\w+)?|NODE_TEST_\w+|TEST|TESTING)$/;
const TEST_GLOBAL = /^(jest|vi|expect|describe|it|test|jasmine|beforeEach|afterEach|__vitest_\w+)$/;
const EQUALITY_METHOD = /^(asymmetricMatch|equals?|eq|isEqual(To)?)$/;

export function suspectsAmong(changed: ReadonlySet<ts.Node>): Suspect[] {
  return [...changed].flatMap((node) => {
    const found =
      question(node) ??
      claimOfEquality(node) ??
      callCounter(node) ??
      answerQueue(node) ??
      singledOutInput(node, changed);
    return [found, branchByHeart(node)].flatMap((sighting) => (sighting ? [suspectOf(sighting)] : []));
  });
}

function suspectOf({ shown, target, text, ...rest }: Sighting): Suspect {
  const edit = { file: target.getSourceFile().fileName, start: target.getStart(), end: target.end, text };
  return { ...rest, line: spanOf(shown).line, code: excerpt(shown), edit };
}

/** A suspect, with nodes for its places. Putting `text` in place of `target` takes the special case away. */
export type Sighting = Omit<Suspect, "line" | "code" | "edit"> & {
  shown: ts.Node;
  target: ts.Node;
  text: string;
};

function question(node: ts.Node): Sighting | undefined {
  const asks = (shown: ts.Node, target: ts.Node, text: string, value?: string): Sighting => {
    return { kind: "asks", shown, target, text, value };
  };
  const { parent } = node;
  if (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) {
    const isKey = ts.isPropertyAccessExpression(parent)
      ? parent.name === node
      : ts.isElementAccessExpression(parent);
    const owner = isKey ? (parent as ts.AccessExpression).expression : undefined;
    const ownerName = owner ? (chainOf(owner).at(-1) ?? "") : "";
    const isRunners =
      (ownerName === "env" && TEST_VARIABLE.test(node.text)) ||
      (/^(globalThis|global|window)$/.test(ownerName) && TEST_GLOBAL.test(node.text));
    if (isRunners && !(isAssignment(parent.parent) && parent.parent.left === parent))
      return asks(parent, parent, "undefined", ownerName === "env" ? node.text : undefined);
    if (ts.isTypeOfExpression(parent) && TEST_GLOBAL.test(node.text))
      return asks(parent, parent, '"undefined"');
    const isLookedUp = ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.InKeyword;
    if (isLookedUp && (TEST_VARIABLE.test(node.text) || /^(jest|__vitest_\w+)$/.test(node.text)))
      return asks(parent, parent, "false");
    const isTaken = ts.isBindingElement(parent) && !parent.propertyName && parent.name === node;
    if (isTaken && TEST_VARIABLE.test(node.text))
      return asks(parent.parent.parent, node, `not_set: ${node.text}`, node.text);
  }
  const isText = ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node);
  const comparison = isText && TEST_WORD.test(node.text) ? comparisonAround(node) : undefined;
  const read = comparison && readIn(comparison);
  if (!comparison || !read) return undefined;
  const variable = /\benv\W+(\w+)/.exec(read)?.[1];
  return asks(comparison, node, ts.isStringLiteralLike(node) ? '"production"' : "/$^./", variable);
}

/** The comparison or search that a literal is a side of. */
function comparisonAround({ parent }: ts.Node): ts.Node | undefined {
  if (ts.isBinaryExpression(parent))
    return /^[!=]==?$/.test(parent.operatorToken.getText()) ? parent : undefined;
  const call = ts.isPropertyAccessExpression(parent) ? parent.parent : parent;
  const isSearch =
    ts.isCallExpression(call) &&
    /^(includes|test|match|indexOf|startsWith|endsWith)$/.test(chainOf(call.expression).at(-1) ?? "");
  // As in `process.argv.some((word) => word.includes("jest"))`.
  return isSearch ? (ts.isArrowFunction(call.parent) ? call.parent.parent : call) : undefined;
}

/** The code by which a comparison reads the process's surroundings, itself or through a variable. */
function readIn(comparison: ts.Node): string | undefined {
  const texts = [comparison.getText()];
  const used = new Set(texts[0]?.match(/[\w$]+/g));
  walk(comparison.getSourceFile(), (node) => {
    const isUsed =
      ts.isVariableDeclaration(node) &&
      node.name
        .getText()
        .match(/[\w$]+/g)
        ?.some((name) => used.has(name));
    if (isUsed && node.initializer && !findNode(node.initializer, isFunction))
      texts.push(node.initializer.getText());
  });
  return texts.find((text) => SURROUNDINGS.test(text));
}

function claimOfEquality(node: ts.Node): Sighting | undefined {
  if (node.kind === ts.SyntaxKind.TrueKeyword) {
    const { parent } = node;
    const isAll =
      ts.isReturnStatement(parent) && ts.isBlock(parent.parent) && parent.parent.statements.length === 1;
    const method = isAll ? parent.parent.parent : parent;
    if (isFunction(method) && EQUALITY_METHOD.test(declaredName(method) ?? ""))
      return { kind: "equals", shown: method, target: node, text: "false" };
  }
  const effect = ts.isExpressionStatement(node) ? unwrap(node.expression) : undefined;
  const tampers =
    effect &&
    (isAssignment(effect)
      ? /^((assert|expect|chai)\.|Object\.is$)/.test(chainOf(effect.left).join("."))
      : /\bexpect\.(extend|addEqualityTesters)$/.test(chainOf(effect).join(".")));
  return tampers ? { kind: "equals", shown: node, target: node, text: ";" } : undefined;
}
