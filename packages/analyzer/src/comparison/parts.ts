// Splits a change to production code into the statements that differ.
import type { ChangedText, Part } from "@truegreen/core/diff";
import { SOURCE_FILE } from "@truegreen/core/project";
import { diffArrays } from "diff";
import { ts } from "ts-morph";
import { declaredName } from "../source/syntax.js";
import { childrenOf, labelOf, likeness, type Fingerprints } from "./fingerprints.js";
import type { Versions } from "./versions.js";

/** A statement or a class's member that was removed, added or replaced. */
export interface Difference {
  change: ChangedText;
  old?: ts.Node;
  now?: ts.Node;
  /** Where a removed one stood, in the new text. */
  offset: number;
}

/** Past this, pairing each removed statement with the likeliest added one costs too much. */
const MOST_PAIRINGS = 2500;
const ALIKE = 0.5;

function listOf(node: ts.Node): ts.NodeArray<ts.Node> | undefined {
  if (ts.isClassLike(node)) return node.members;
  return ts.isBlock(node) || ts.isSourceFile(node) || ts.isModuleBlock(node) || ts.isCaseOrDefaultClause(node)
    ? node.statements
    : undefined;
}

const nameOf = (node: ts.Node) =>
  declaredName(ts.isVariableStatement(node) ? (node.declarationList.declarations[0] ?? node) : node);

export function differencesOf(versions: Versions, prints: Fingerprints): Difference[] {
  return versions.changes
    .filter(({ side }) => side === "code")
    .flatMap((change): Difference[] => {
      const [old, now] = [versions.source("old", change), versions.source("new", change)];
      if (old && now) return within(change, old, now, prints) ?? [];
      return childrenOf(old ?? now ?? ts.factory.createEmptyStatement()).map((node) => {
        return { change, [old ? "old" : "now"]: node, offset: 0 };
      });
    });
}

/** The differences inside two nodes. Undefined where they differ in more than the statements that they hold. */
function within(
  change: ChangedText,
  old: ts.Node,
  now: ts.Node,
  prints: Fingerprints,
): Difference[] | undefined {
  if (prints.of(old) === prints.of(now)) return [];
  if (labelOf(old) !== labelOf(now)) return undefined;
  const [oldList, newList] = [listOf(old), listOf(now)];
  const split = (node: ts.Node, list?: readonly ts.Node[]) => {
    const listed = new Set(list);
    const children = childrenOf(node);
    return [children.filter((one) => !listed.has(one)), children.filter((one) => listed.has(one))] as const;
  };
  const [[oldFrame, olds], [newFrame, news]] = [split(old, oldList), split(now, newList)];
  if (oldFrame.length !== newFrame.length) return undefined;
  const found: Difference[] = [];
  for (const [position, child] of oldFrame.entries()) {
    const inner = within(change, child, newFrame[position] ?? child, prints);
    if (!inner) return undefined;
    found.push(...inner);
  }
  return newList ? [...found, ...inLists(change, olds, news, newList.pos, prints)] : found;
}

function inLists(change: ChangedText, olds: ts.Node[], news: ts.Node[], start: number, prints: Fingerprints) {
  const removed: { old: ts.Node; offset: number }[] = [];
  const added = new Set<ts.Node>();
  let [oldAt, newAt] = [0, 0];
  for (const { added: isAdded, removed: isRemoved, count } of diffArrays(
    olds.map(prints.of),
    news.map(prints.of),
  )) {
    const offset = news[newAt - 1]?.end ?? start;
    if (isRemoved) removed.push(...olds.slice(oldAt, oldAt + count).map((old) => ({ old, offset })));
    if (isAdded) for (const now of news.slice(newAt, newAt + count)) added.add(now);
    if (!isAdded) oldAt += count;
    if (!isRemoved) newAt += count;
  }

  const mayWeigh = removed.length * added.size <= MOST_PAIRINGS;
  const score = (old: ts.Node, now: ts.Node) => {
    if (old.kind !== now.kind) return 0;
    return nameOf(old) !== undefined && nameOf(old) === nameOf(now) ? 2 : mayWeigh ? likeness(old, now) : 0;
  };
  const pairs = removed
    .flatMap(({ old }) => [...added].map((now) => ({ old, now, score: score(old, now) })))
    .filter((pair) => pair.score >= ALIKE)
    .sort((a, b) => b.score - a.score);
  const partners = new Map<ts.Node, ts.Node>();
  for (const { old, now } of pairs) if (!partners.has(old) && added.delete(now)) partners.set(old, now);

  return [
    ...removed.flatMap(({ old, offset }): Difference[] => {
      const now = partners.get(old);
      return (now && within(change, old, now, prints)) ?? [{ change, old, now, offset }];
    }),
    ...[...added].map((now): Difference => ({ change, now, offset: now.pos })),
  ];
}

/** It does nothing until other code uses it. */
const isDeclaration = (node: ts.Node) =>
  (ts.isSourceFile(node.parent) || ts.isClassLike(node.parent)) &&
  (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || nameOf(node) !== undefined);

/** An added declaration is no part: it stays when others are undone, since some may still use it. */
export function partsOf({ changes, trees }: Versions, differences: readonly Difference[]): Part[] {
  const statements = differences
    .filter(({ change }) => change.kind === "modified")
    .flatMap(({ change: { file, after = "" }, old, now, offset }): Part[] => {
      if (now && (old ? ts.isImportDeclaration(now) : isDeclaration(now))) return [];
      const [start, end] = now ? [now.getStart(), now.end] : [offset, offset];
      const text = old ? (now ? old.getText() : `\n${old.getText()}\n`) : "";
      const line = after.slice(0, start).split("\n").length;
      return [{ file, line, start, end, text, isSupport: old && !now && isDeclaration(old) }];
    });
  const wholes = changes.flatMap(({ file, side, kind, before, after = "" }): Part[] => {
    const isSplit = kind === "modified" && SOURCE_FILE.test(file) && trees.new.tryParse(file) !== undefined;
    if (side !== "code" || before === undefined || isSplit) return [];
    return [{ file, line: 1, start: 0, end: after.length, text: before, isSupport: kind === "deleted" }];
  });
  return [...statements, ...wholes].sort((a, b) =>
    a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1,
  );
}
