import { existsSync } from "node:fs";
import path from "node:path";
import { SOURCE_FILE } from "@truegreen/core/project";
import type { Imports } from "@truegreen/core/run";
import { ts } from "ts-morph";
import { packageOf } from "../libraries/reach.js";
import type { SourceTree } from "../source/source-tree.js";
import { walk } from "../source/syntax.js";

const LOADERS =
  /^(require(\.resolve)?|(jest|vi)\.(mock|doMock|unstable_mockModule|(require|import)(Actual|Mock))|(t\.)?mock\.module)$/;
const LOADS_MANY = /^(require\.context|import\.meta\.glob\w*)$/;
const STARTS_OR_SEARCHES =
  /^(child_process|worker_threads|cluster|execa|cross-spawn|tinyexec|nano-spawn|zx|shelljs|.*glob.*)$/;
/** Other ways to a file than an import. */
const PATH_NAMES = new Set(["__dirname", "__filename", "cwd", "createRequire"]);
const LISTS = /^(readdir|opendir|glob)(Sync)?$/;
const OPENS =
  /(^|\.)((read(File|Json|JSON)|exists|l?stat|access|copyFile)(Sync)?|createReadStream|(open|cp)Sync)$/;
/** These hold imports that the compiler cannot read. */
const COMPONENT_FILE = /\.(vue|svelte|astro|mdx)$/;

export function importsOf(tree: SourceTree, file: string): Imports {
  const source = SOURCE_FILE.test(file) ? tree.tryParse(file) : undefined;
  const loadsUnknown = !source && (SOURCE_FILE.test(file) || COMPONENT_FILE.test(file));
  const found: Imports = { files: [], mentioned: [], loadsUnknown, usesPaths: false };
  if (!source) return found;

  function load(specifier: ts.Node | undefined): void {
    if (!specifier || !ts.isStringLiteralLike(specifier)) return void (found.loadsUnknown = true);
    const resolved = tree.resolve(specifier.text, file);
    if (resolved.kind === "file") found.files.push(resolved.file);
    else if (STARTS_OR_SEARCHES.test(resolved.name)) found.usesPaths = found.searches = true;
    else if (/^pathe?(\/|$)/.test(resolved.name)) found.usesPaths = true;
    else if (resolved.kind === "unresolved") found.loadsUnknown = true;
    // A package that is not installed is an alias of the runner's, for some file of the project.
    else if (resolved.kind === "package" && !isInstalled(tree.root, file, resolved.name))
      found.usesPaths = true;
  }

  walk(source, (node) => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      if (node.moduleSpecifier) load(node.moduleSpecifier);
    } else if (ts.isExternalModuleReference(node)) load(node.expression);
    else if (ts.isCallExpression(node)) {
      const callee = node.expression.getWidth(source) < 40 ? node.expression.getText(source) : "";
      const [first] = node.arguments;
      // `vi.mock(import("./a"))` is read at the inner call.
      const isWrapped =
        first && ts.isCallExpression(first) && first.expression.kind === ts.SyntaxKind.ImportKeyword;
      if ((callee === "import" || LOADERS.test(callee)) && !isWrapped) load(first);
      if (LOADS_MANY.test(callee)) found.loadsUnknown = found.searches = true;
      if (first && OPENS.test(callee)) {
        if (ts.isStringLiteralLike(first)) found.mentioned.push(...mentionedBy(tree, file, first.text));
        else found.usesPaths = true;
      }
    } else if (ts.isStringLiteralLike(node) && /^[^\s]*[./][^\s]+$/.test(node.text)) {
      found.mentioned.push(...mentionedBy(tree, file, node.text));
    } else if (ts.isIdentifier(node) && LISTS.test(node.text)) found.usesPaths = found.searches = true;
    else if (ts.isIdentifier(node) ? PATH_NAMES.has(node.text) : isOwnLocation(node)) found.usesPaths = true;
  });
  return { ...found, files: [...new Set(found.files)], mentioned: [...new Set(found.mentioned)] };
}

const isOwnLocation = (node: ts.Node) =>
  ts.isPropertyAccessExpression(node) &&
  ts.isMetaProperty(node.expression) &&
  /^(url|dirname|filename|resolve)$/.test(node.name.text);

/** A path in a string may be from the file's own folder, from its package's or from the project's. */
function mentionedBy(tree: SourceTree, file: string, text: string): string[] {
  if (text.length > 300) return [];
  if (/^\.\.?\//.test(text)) {
    const resolved = tree.resolve(text, file);
    if (resolved.kind === "file") return [resolved.file];
  }
  return [path.posix.dirname(file), path.posix.dirname(tree.nearest(file, ["package.json"]) ?? "."), "."]
    .map((folder) => path.posix.join(folder, text))
    .filter((each) => tree.has(each));
}

function isInstalled(root: string, file: string, specifier: string): boolean {
  const name = packageOf(specifier);
  for (
    let folder = path.dirname(path.join(root, file));
    folder !== path.dirname(folder);
    folder = path.dirname(folder)
  ) {
    if (existsSync(path.join(folder, "node_modules", name))) return true;
  }
  return /^(@jest\/globals|vitest)$/.test(name);
}
