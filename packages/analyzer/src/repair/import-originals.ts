import type { Finding } from "@truegreen/core/audit";
import type { PastedCopy } from "@truegreen/core/rewrite";
import { unique } from "@truegreen/core/text";
import { memoize } from "es-toolkit";
import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import { contains, spanOf } from "../source/syntax.js";
import { topLevelOf } from "../source/top-level.js";
import { findOriginal, type Original } from "./find-original.js";
import { importEdits } from "./import-edits.js";
import {
  definitionsIn,
  isCallable,
  isUsedOutside,
  removal,
  usedBy,
  withOrphans,
  type Definition,
} from "./local-definitions.js";
import { indentOf, testsOf, type Mender } from "./mender.js";
import { reachOriginal } from "./reach-original.js";
import { isSameCode } from "./same-code.js";

interface Pair {
  readonly copy: Definition;
  readonly original: Original;
}

/** Replaces each pasted copy of a production function, class, pattern or schema with an import of the real one. */
export const importOriginals: Mender = (file, findings) => {
  const definitions = definitionsIn(file.source);
  const originalOf = memoize((copy: Definition) => findOriginal(file, copy));
  const pairsOf = memoize((finding: Finding): Pair[] => {
    const isReplaced = (copy: Definition) => isCallable(copy.code) && originalOf(copy) !== undefined;
    const used = usedBy(codeRunFor(file, finding), definitions, isReplaced);
    // Beside a copied function, a pattern is the test's own statement of what to expect.
    return (used.some(isReplaced) ? used.filter(isReplaced) : used).flatMap((copy) => {
      const original = originalOf(copy);
      return original ? [{ copy, original }] : [];
    });
  });
  const pairs = findings.flatMap(pairsOf);
  const removed = withOrphans(file.source, [...new Set(pairs.map(({ copy }) => copy.statement))]);
  const needed = pairs
    .map(({ original }) => original)
    .filter(({ name }) => isUsedOutside(file.source, name, removed));
  // One set of edits serves every finding, so that each module is imported once.
  const edits = [...importEdits(file, needed), ...removed.map(removal)];

  return (finding) => {
    const own = pairsOf(finding).map((pair) => ({ ...pair, ...reachOriginal(pair.original) }));
    if (own.length === 0) return undefined;
    const sentences = own.map(
      ({ original }) => `Imported ${original.name} from ${original.file} in place of its copy.`,
    );
    return {
      description: unique(sentences).join(" "),
      edits,
      copies: own.map((pair) => ({ ...compare(pair, definitions), exportEdit: pair.exportEdit })),
      objection: own.find(({ objection }) => objection)?.objection,
    };
  };
};

/** The tests of a finding, and the hooks that run for them. */
function codeRunFor(file: TestFile, finding: Finding): ts.Node[] {
  const tests = testsOf(file, finding).map(({ node }) => node);
  const hooks = file.hooks.filter(({ suite }) => !suite || tests.some((test) => contains(suite.node, test)));
  return [...tests, ...hooks.map(({ node }) => node)];
}

/** A copy may have drifted in its own code, or in a constant or helper that was copied with it. */
function compare({ copy, original }: Pair, definitions: readonly Definition[]): PastedCopy {
  const source = copy.statement.getSourceFile();
  const parts = usedBy([copy.code], definitions).filter(
    ({ statement }) => !contains(copy.statement, statement),
  );
  const real = topLevelOf(original.node.getSourceFile());
  const drifted = [copy, ...parts].flatMap(({ name, code }) => {
    const twin = real.find((each) => each.name === name);
    return twin && !isSameCode(code, twin.node) ? [{ code, twin: twin.node }] : [];
  });
  // Tests that steer the copy through a variable of theirs have no such hold on the original.
  const isSteered = parts.some(
    ({ name, code, statement }) =>
      !isCallable(code) &&
      name !== name.toUpperCase() &&
      isUsedOutside(source, name, [statement, copy.statement, ...parts.map((part) => part.statement)]),
  );
  return {
    name: original.name,
    file: original.file,
    line: spanOf(original.node).line,
    isSure: original.isAlike && !isSteered,
    ...(drifted.length > 0 && {
      drift: {
        copy: drifted.map(({ code }) => shown(code)).join(""),
        original: drifted.map(({ twin }) => shown(twin)).join(""),
      },
    }),
  };
}

/** The whole declaration that holds some code, without its indentation or `export`. */
function shown(code: ts.Node): string {
  const declaration =
    ts.findAncestor(code, (node) => ts.isStatement(node) || ts.isObjectLiteralElement(node)) ?? code;
  const lines = declaration
    .getText()
    .replace(/^export (default )?/, "")
    .split(/\r?\n/);
  const indent = indentOf(declaration);
  return lines.map((line) => `${line.startsWith(indent) ? line.slice(indent.length) : line}\n`).join("");
}
