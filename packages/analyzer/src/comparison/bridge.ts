// Lets the tests of one version run on the code of the other, where things have moved, have new names or are gone.
import path from "node:path";
import { MISSING_EXPORT, type ChangedText, type Version } from "@truegreen/core/diff";
import { once } from "es-toolkit";
import { ts } from "ts-morph";
import type { SourceTree } from "../source/source-tree.js";
import { walk } from "../source/syntax.js";
import { declaredNames, exportsOf, identifiersOf } from "./declared-names.js";
import { likeness } from "./fingerprints.js";
import { AlteredTree, existsIn, otherVersion, pathIn, type Versions } from "./versions.js";

/** A declaration that is this much like one that went may be that one, renamed. */
const RENAMED = 0.7;

/** Anything can be read from it, so that a test file loads. Only a call fails. */
const STAND_IN =
  `((fail) => { const standIn = new Proxy(function ${MISSING_EXPORT}() {}, { apply: fail, construct: fail,
get: (own, key) => key === "then" || typeof key === "symbol" || key in own ? own[key] : standIn }); return standIn; })
(() => { throw new Error("${MISSING_EXPORT}"); })`.replaceAll("\n", " ");

export class Bridge {
  /** The names that this version's changed code declares, and the other's does not. */
  readonly lostNames: ReadonlyMap<string, ts.Node>;
  readonly #gainedNames: ReadonlyMap<string, ts.Node>;
  readonly #other: Version;
  readonly #modules: ChangedText[];
  readonly #renames = new Map<string, Map<string, string>>();

  constructor(
    private readonly versions: Versions,
    private readonly version: Version,
  ) {
    this.#other = otherVersion(version);
    const [own, others] = [version, this.#other].map((each) => declaredNames(versions.sources(each, "code")));
    const without = (some = new Map<string, ts.Node>(), known = some) =>
      new Map([...some].filter(([name]) => !known.has(name)));
    this.lostNames = without(own, others);
    this.#gainedNames = without(others, own);
    this.#modules = versions.changes.filter(
      (change) => change.side === "code" && versions.source(version, change),
    );
  }

  /** The new names in a test file. A name counts as renamed only where the change renamed it in the tests too. */
  renamesIn(file: string): ReadonlyMap<string, string> {
    const { versions, version } = this;
    const known = this.#renames.get(file);
    if (known) return known;
    const renames = new Map<string, string>();
    this.#renames.set(file, renames);
    const change = versions.changes.find((one) => one.side === "tests" && pathIn(version, one) === file);
    if (!change) return renames;
    const used = identifiersOf(versions.source(version, change));
    const counterpart = versions.source(this.#other, change);
    const usedThere = new Set(
      (counterpart ? [counterpart] : versions.sources(this.#other, "tests")).flatMap((source) => [
        ...identifiersOf(source),
      ]),
    );
    const gained = [...this.#gainedNames].filter(([name]) => usedThere.has(name) && !used.has(name));
    for (const [name, node] of this.lostNames) {
      if (!used.has(name) || usedThere.has(name)) continue;
      const [best] = gained
        .map(([other, declaration]) => ({ other, score: likeness(node, declaration) }))
        .filter(({ other, score }) => score >= RENAMED && ![...renames.values()].includes(other))
        .sort((a, b) => b.score - a.score);
      if (best) renames.set(name, best.other);
    }
    return renames;
  }

  /** By module, the exports that the other version has nowhere. A module that is gone altogether also lacks `*`. */
  readonly missingExports = once(() => {
    const lacking = this.#lacking(this.versions.trees[this.#other]);
    const entries = lacking.map(({ from, isGone, names }) => {
      const homeless = names.filter(({ home }) => !home).map(({ name }) => name);
      return [from, isGone && homeless.length === names.length ? [...homeless, "*"] : homeless] as const;
    });
    return new Map(entries);
  });

  textsFor(code: Readonly<Record<string, string | null>>): Record<string, string> {
    const { versions, version } = this;
    const tree = new AlteredTree(versions.root, versions.files, new Map(Object.entries(code)));
    const tests = versions.sources(version, "tests");
    const used = new Set(["default", ...tests.flatMap((source) => [...identifiersOf(source)])]);
    const modules = this.#lacking(tree).flatMap(({ from, to, isGone, names }) => {
      const wanted = names.filter(({ name }) => isGone || used.has(name));
      const source = isGone ? versions.trees[version].tryParse(from) : tree.tryParse(to);
      if (!source || (!isGone && wanted.length === 0)) return [];
      const isModule = ts.isExternalModule(source);
      const lines = wanted.map(({ name, home }, position) => {
        const specifier =
          home && JSON.stringify(specifierFor(to, home, /\.[cm]?ts$/.test(home) ? ".js" : undefined));
        const local = `${MISSING_EXPORT}_${position}`;
        if (!isModule)
          return `module.exports.${name} = ${specifier ? `require(${specifier}).${name}` : STAND_IN};`;
        return specifier
          ? `export { ${name} } from ${usesExtensions(source) ? specifier : specifier.replace(/\.[cm]?[jt]sx?"$/, '"')};`
          : `const ${local} = ${STAND_IN}; export { ${local} as ${name} };`;
      });
      const body = isGone ? (isModule ? "export {};" : `module.exports = ${STAND_IN};`) : source.text;
      return [[to, [body, ...lines].join("\n;")] as const];
    });
    const followed = tests.map((source) => [source.fileName, this.#followed(source)] as const);
    return Object.fromEntries([...modules, ...followed]);
  }

  /** What each changed module no longer exports in a tree, and the changed module that exports it instead. */
  #lacking(tree: SourceTree) {
    const { versions, version } = this;
    const exported = (file: string) => exportsOf(tree, file);
    const homes = new Map(
      versions.changes
        .filter((change) => change.side === "code" && existsIn(this.#other, change))
        .flatMap((change) => {
          const had = existsIn(version, change)
            ? exportsOf(versions.trees[version], pathIn(version, change))
            : [];
          const file = pathIn(this.#other, change);
          return exported(file).flatMap((name) =>
            name === "default" || had.includes(name) ? [] : [[name, file] as const],
          );
        }),
    );
    return this.#modules.map((change) => {
      const [from, to] = [pathIn(version, change), pathIn(this.#other, change)];
      const present = exported(to);
      const names = [...new Set(exportsOf(versions.trees[version], from))].filter(
        (name) => !present.includes(name),
      );
      return {
        from,
        to,
        isGone: !tree.has(to),
        names: names.map((name) => ({ name, home: homes.get(name) })),
      };
    });
  }

  /** A test file's text with the other version's paths and names. No line moves. */
  #followed(source: ts.SourceFile): string {
    const { versions, version } = this;
    const file = source.fileName;
    const renames = this.renamesIn(file);
    const moved = versions.changes.filter(({ side, from, file: to }) => side === "code" && from !== to);
    const replacementOf = (node: ts.Node): string | undefined => {
      if (ts.isIdentifier(node)) return renames.get(node.text);
      if (!ts.isStringLiteralLike(node)) return undefined;
      // As in `spyOn(cart, "total")`.
      if (ts.isCallExpression(node.parent) && node.parent.arguments[1] === node && renames.has(node.text))
        return JSON.stringify(renames.get(node.text));
      const found =
        moved.length > 0 && /^\S*\/\S+$/.test(node.text) && versions.trees[version].resolve(node.text, file);
      const change =
        found && found.kind === "file" && moved.find((one) => pathIn(version, one) === found.file);
      if (!change) return undefined;
      const [written, real] = [node.text, pathIn(version, change)].map(
        (one) => /\.(json|vue|svelte|[cm]?[jt]sx?)$/.exec(one)?.[0] ?? "",
      );
      return JSON.stringify(
        specifierFor(file, pathIn(this.#other, change), written === real ? undefined : written),
      );
    };
    let [text, end] = ["", 0];
    walk(source, (node) => {
      const replacement = replacementOf(node);
      if (replacement === undefined) return;
      text += source.text.slice(end, node.getStart()) + replacement;
      end = node.end;
    });
    return text + source.text.slice(end);
  }
}

/** How one file names another, with `extension` in place of its own. */
function specifierFor(from: string, target: string, extension?: string): string {
  const relative = path.posix.relative(path.posix.dirname(from), target).replace(/^(?!\.\.\/)/, "./");
  return extension === undefined ? relative : relative.replace(/\.\w+$/, extension);
}

/** Node needs them in JavaScript modules, and some runners refuse them in TypeScript. */
const usesExtensions = ({ fileName, text }: ts.SourceFile) =>
  /\.m?js$/.test(fileName) || /from ["']\.[^"']*\.js["']/.test(text);
