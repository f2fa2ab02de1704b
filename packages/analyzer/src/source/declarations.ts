import { roleOf, SOURCE_FILE, stemOf } from "@truegreen/core/project";
import type { SourceTree } from "./source-tree.js";
import { wordsIn } from "./words.js";

export interface Declaration {
  readonly file: string;
  readonly name: string;
  readonly line: number;
}

const DECLARATION =
  /^[ \t]*(?:export\s+)?(?:default\s+)?(?:abstract\s+|async\s+)?(?:function\*?|class)\s+([\w$]+)|^(?:export\s+)?const\s+([\w$]+)|^[ \t]+(?:(?:private|public|protected|static|async)\s+)*([\w$]+)\([^()\n]*\)(?::[^={\n]+)?\s*\{\s*$/;

const indexes = new WeakMap<SourceTree, Map<string, Declaration[]>>();

/** Scanning the text is enough to put a name to a copy, and far cheaper than parsing a whole project. */
function buildIndex(tree: SourceTree): Map<string, Declaration[]> {
  const index = new Map<string, Declaration[]>();
  for (const file of tree.all.filter(
    (each) => SOURCE_FILE.test(each) && ["product", "side"].includes(roleOf(each)),
  )) {
    for (const [at, text] of (tree.optionalText(file) ?? "").split("\n").entries()) {
      const found = text.length < 300 ? DECLARATION.exec(text) : null;
      // A slice would keep the file's whole text in memory.
      const name = found && Buffer.from(found[1] ?? found[2] ?? found[3] ?? "").toString();
      if (!name) continue;
      const others = index.get(name) ?? [];
      others.push({ file, name, line: at + 1 });
      index.set(name, others);
    }
  }
  return index;
}

const shareWords = (a: string, b: string) => wordsIn(a).some((word) => wordsIn(b).includes(word));

/** The production function, class or constant of this name that lies closest to a test file. */
export function productionNamesake(
  tree: SourceTree,
  name: string,
  testFile: string,
): Declaration | undefined {
  const index = indexes.get(tree) ?? tree.track(() => buildIndex(tree)).result;
  indexes.set(tree, index);
  const folders = testFile.split("/");
  const closeness = ({ file }: Declaration) =>
    (stemOf(file) === stemOf(testFile) ? 100 : 0) +
    file.split("/").filter((part) => folders.includes(part)).length;
  // Any project has a `count` or a `parse` somewhere, so one word says little beyond the test's own module.
  const isPlausible = ({ file }: Declaration) =>
    wordsIn(name).length > 1 || /^[A-Z]/.test(name) || shareWords(stemOf(file), stemOf(testFile));
  const [closest] = (index.get(name) ?? [])
    .filter(isPlausible)
    .toSorted((a, b) => closeness(b) - closeness(a));
  if (closest) tree.note(closest.file);
  return closest;
}
