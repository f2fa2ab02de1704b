import type { MutantProbe } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { findNode, isFunction, unwrap } from "../source/syntax.js";
import { identifiersByName, readersOf, readsOfConstant } from "./constants.js";
import { switchMembers } from "./enums.js";
import { isSuperCall, makeGuttable } from "./gutting.js";
import { handoverOf } from "./handovers.js";
import { leftAloneIn } from "./left-alone.js";
import { isLogging, mutationsOf, replaced, WRONG_TEXT, type Mutation } from "./mutators.js";
import { functionName, isAssignment, isLiteral, namesUsed, topLevelName } from "./names.js";
import { hook, rangeOf, type Splicer } from "./rewrite.js";

const SHORT_EXPRESSION = 120;

/** Puts every mutant beside the code that it replaces, behind a switch, and lets every function be gutted. */
export function instrumentProduction(
  source: ts.SourceFile,
  rewrite: Splicer,
  { isInComponent = false } = {},
): void {
  const isLeftAlone = leftAloneIn(source, isInComponent);
  const functions = new Map<ts.Node, number>();
  const identifiers = identifiersByName(source);
  // A component's markup may read any constant of its script.
  const uses: typeof identifiers = isInComponent ? new Map<string, never>() : identifiers;
  const atUses: (() => void)[] = [];
  const topLevel: { id: number; probe: MutantProbe; node: ts.Node }[] = [];

  function addMutant(node: ts.Node, { mutator, after }: Mutation): string {
    const around = ts.findAncestor(
      node.parent,
      (outer) => isFunction(outer) && functionName(outer) !== undefined,
    );
    const edit = { mutator, after, function: around && functionName(around) };
    const probe: MutantProbe = {
      kind: "mutant",
      at: rangeOf(node),
      within: topLevelName(node),
      names: namesNear(node),
      edit,
    };
    const id = rewrite.add(probe);
    const owner = around && functions.get(around);
    if (owner !== undefined) probe.owner = id - owner;
    if (!ts.findAncestor(node.parent, isFunction)) topLevel.push({ id, probe, node });
    return hook("on", id);
  }

  function mutateExpression(node: ts.Expression): void {
    // A switch in the middle of an optional chain would end its short circuit, and one around a callee loses `this`.
    if (continuesChain(node)) return;
    const isAttribute = ts.isJsxAttribute(node.parent);
    // In an attribute, entities and line breaks mean something else than in a string.
    if (isAttribute && /[&\\\n]/.test(node.getText())) return;
    const choices = linksOf(node).flatMap((link) =>
      mutationsOf(link).map(
        (mutation) => `${addMutant(link, mutation)} ? (${replaced(node, link, mutation.after)}) : `,
      ),
    );
    if (choices.length === 0) return;
    const reads = readsOfConstant(node, uses);
    // Switched where it is read, a constant can be changed without loading its module again.
    for (const read of reads) atUses.push(() => rewrite.wrap(read, `(${choices.join("")}`, ")"));
    if (reads.length > 0) return;
    rewrite.wrap(node, `${isAttribute ? "{" : ""}(${choices.join("")}`, `)${isAttribute ? "}" : ""}`);
  }

  function switchHandover(node: ts.Expression): void {
    const { names, prefix } = handoverOf(node) ?? {};
    if (prefix === undefined || isPattern(prefix ? node.parent : node)) return;
    const id = rewrite.add({ kind: "handover", at: rangeOf(node), names, after: prefix + WRONG_TEXT });
    rewrite.wrap(node, `${prefix}(${hook("on", id)} ? ${WRONG_TEXT} : `, ")");
  }

  function mutateStatement(node: ts.Node): void {
    const removal = removalOf(node, isLeftAlone);
    if (removal) rewrite.wrap(node, `{if (!${addMutant(node, removal)}) `, "}");
  }

  function visit(node: ts.Node): void {
    if (ts.isEnumDeclaration(node)) atUses.push(() => switchMembers(node, identifiers, rewrite));
    if (isLeftAlone(node)) return;
    // Vue's compiler replaces all that stands before a component's options, an opening bracket included.
    const isSwitchable = ts.isExpression(node) && !(isInComponent && ts.isExportAssignment(node.parent));
    if (isSwitchable) switchHandover(node);
    if (isSwitchable && isValue(node)) mutateExpression(node);
    else mutateStatement(node);
    const id = isFunction(node) ? makeGuttable(node, rewrite) : undefined;
    if (id !== undefined) functions.set(node, id);
    rewrite.guardLoop(node);
    ts.forEachChild(node, visit);
  }
  visit(source);
  // These wraps are the innermost, so they come last.
  for (const wrap of atUses) wrap();

  for (const { id, probe, node } of topLevel) {
    const readers = readersOf(node, uses)?.map((reader) => functions.get(reader));
    if (readers?.every((reader) => reader !== undefined))
      probe.readers = readers.map((reader) => reader - id);
  }
}

/** A literal is known by what it is compared with or stored in, and a long expression by nothing in particular. */
function namesNear(node: ts.Node): string[] | undefined {
  const near = isLiteral(node) ? node.parent : node;
  return near.end - near.pos <= SHORT_EXPRESSION ? namesUsed(near) : undefined;
}

const isChainLink = (node: ts.Node): node is ts.OptionalChain => ts.isOptionalChain(node);

const continuesChain = (node: ts.Node): boolean =>
  isChainLink(node) && isChainLink(node.parent) && node.parent.expression === node;

const linksOf = (node: ts.Expression): ts.Expression[] =>
  isChainLink(node) && isChainLink(node.expression) ? [node, ...linksOf(node.expression)] : [node];

/** Whether any other expression could stand in this place. */
function isValue(node: ts.Expression): boolean {
  const { parent } = node;
  const { name, propertyName } = parent as { name?: ts.Node; propertyName?: ts.Node };
  if (node === name || node === propertyName || ts.isDeleteExpression(parent)) return false;
  if (ts.isTaggedTemplateExpression(parent) || (ts.isParenthesizedExpression(node) && !isCondition(node)))
    return false;
  if (ts.isParenthesizedExpression(parent) && isChainLink(node) && ts.isCallExpression(parent.parent))
    return false;
  if (isAssignment(parent) && parent.left.getText() === "module.exports") return false;
  return !isPattern(node);
}

const isCondition = ({ parent }: ts.Node) => ts.isIfStatement(parent) || ts.isConditionalExpression(parent);

/** The left side of a destructuring assignment looks like a literal. */
function isPattern(node: ts.Node): boolean {
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node;
  if (ts.isForInStatement(parent) || ts.isForOfStatement(parent)) return parent.initializer === node;
  const isPart =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isSpreadAssignment(parent);
  return isPart && isPattern(parent);
}

function removalOf(node: ts.Node, isLeftAlone: (node: ts.Node) => boolean): Mutation | undefined {
  if (ts.isBlock(node)) {
    const { parent } = node;
    const isBranch = ts.isIfStatement(parent) || ts.isIterationStatement(parent, false);
    const isRemovable = isBranch && node.statements.length > 0 && !findNode(node, isSuperCall);
    return isRemovable ? { mutator: "BlockStatement", after: "{}" } : undefined;
  }
  if (!ts.isExpressionStatement(node) || isLogging(node)) return undefined;
  // The removal of a block's only statement is already the removal of the block.
  if (ts.isBlock(node.parent) && node.parent.statements.length === 1) return undefined;
  const effect = unwrap(ts.isAwaitExpression(node.expression) ? node.expression.expression : node.expression);
  const isCall = ts.isCallExpression(effect) && !isSuperCall(effect) && !isLeftAlone(effect);
  return isCall ? { mutator: "CallRemoval", after: ";" } : undefined;
}
