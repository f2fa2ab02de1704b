import { existsSync, lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { isWithin, SOURCE_FILE } from "@truegreen/core/project";
import { compareText } from "@truegreen/core/text";
import ignore, { type Ignore } from "ignore";
import { refuse } from "../refusal.js";
import { git, isInRepository, splitNul } from "./git.js";
import { toProjectPath, type Project } from "./project.js";
import { readText } from "./read-text.js";

const NEVER_LISTED = /(^|\/)(node_modules|\.git|\.truegreen)(\/|$)/;

/** Every unignored file and symbolic link, sorted. Dependencies and our own documents are not among them. */
export async function projectFiles({ root, outDir }: Pick<Project, "root" | "outDir">): Promise<string[]> {
  const own = toProjectPath(root, outDir);
  const files = await listFolder(root);
  const source = files.find((file) => isWithin(file, own) && SOURCE_FILE.test(file));
  if (source)
    refuse("bad-option", `The output folder holds ${source}.`, "Give --out-dir a folder of its own.");
  return files.filter((file) => !isWithin(file, own)).sort(compareText);
}

async function listFolder(root: string): Promise<string[]> {
  const listing = (await isInRepository(root))
    ? await git(
        root,
        "ls-files",
        "--cached",
        "--others",
        "--exclude-standard",
        "--exclude=node_modules",
        "-z",
      )
    : undefined;
  if (listing === undefined) return walk(root, "", []);
  const files: string[] = [];
  for (const entry of new Set(splitNul(listing))) {
    const absolute = `${root}/${entry}`;
    const stats = NEVER_LISTED.test(entry) ? undefined : lstatSync(absolute, { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) files.push(entry);
    // git lists a submodule or a nested repository as one entry.
    else if (stats && existsSync(path.join(absolute, ".git"))) {
      for (const file of await listFolder(absolute)) files.push(path.posix.join(entry, file));
    }
  }
  return files;
}

/** Outside git, `.gitignore` files still count. */
function walk(root: string, folder: string, outer: readonly [string, Ignore][]): string[] {
  const rulesFile = path.join(root, folder, ".gitignore");
  const scopes: typeof outer = existsSync(rulesFile)
    ? [...outer, [folder, ignore({ ignorecase: false }).add(readText(rulesFile))]]
    : outer;
  const isIgnored = (entry: string) =>
    scopes.reduce((verdict, [base, rules]) => {
      const { ignored, unignored } = rules.test(entry.slice(base.length));
      return ignored || (verdict && !unignored);
    }, false);
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name + (entry.isDirectory() ? "/" : "");
    if (NEVER_LISTED.test(name) || isIgnored(name)) return [];
    if (entry.isDirectory()) return walk(root, name, scopes);
    return entry.isFile() || entry.isSymbolicLink() ? [name] : [];
  });
}
