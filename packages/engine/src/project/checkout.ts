// How this checkout differs from what its repository stores.
import { readFileSync } from "node:fs";
import path from "node:path";
import { isOutside, isWithin } from "@truegreen/core/project";
import { projectFiles } from "./files.js";
import { git, repositoryFolder, splitNul } from "./git.js";
import { workspaceAround } from "./manifest.js";
import { toProjectPath, type Project } from "./project.js";
import { readTree, sha256, type Tree } from "./tree.js";

export interface Checkout {
  /** The absolute path of the repository or workspace around the project, or else of the project. */
  top: string;
  /** Git may check a file out with other line ends, or another mode, than it stores. */
  mayConvert: boolean;
  /** False where the file system has no modes or links, so that git takes them from its index. */
  hasModes: boolean;
  convertsAllText: boolean;
  /** The project's files that a sparse checkout leaves off the disk. */
  absent: string[];
}

export async function checkoutOf(root: string, files: readonly string[]): Promise<Checkout> {
  const [prefix, workspace, listed = ""] = await Promise.all([
    repositoryFolder(root),
    workspaceAround(root),
    git(root, "config", "--get-regexp", "^core\\.(autocrlf|filemode|symlinks|sparsecheckout)$"),
  ]);
  // The last value counts.
  const settings = new Map(listed.split("\n").map((line) => line.split(" ") as [string, string]));
  const isOn = (name: string, usual = false) =>
    settings.has(`core.${name}`) ? !/^(false|no|off|0)$/i.test(settings.get(`core.${name}`) ?? "") : usual;
  const repository = path.resolve(root, prefix.replace(/[^/]+/g, ".."));
  const hasModes = isOn("filemode", true) && isOn("symlinks", true);
  const hasAttributes = prefix !== "" || files.some((file) => file.endsWith(".gitattributes"));
  const tagged = isOn("sparsecheckout") ? splitNul(await git(root, "ls-files", "-t", "-z")) : [];
  const present = new Set(files);
  return {
    top: workspace.length < repository.length ? workspace : repository,
    mayConvert: isOn("autocrlf") || hasAttributes || !hasModes,
    hasModes,
    convertsAllText: isOn("autocrlf"),
    absent: tagged
      .filter((entry) => entry.startsWith("S ") && !present.has(entry.slice(2)))
      .map((entry) => entry.slice(2)),
  };
}

export const withLineFeeds = (content: Buffer): Buffer =>
  Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");

/** The tree with the line ends and modes that git would store, which are the same in every checkout. */
export async function asStored(root: string, checkout: Checkout, tree: Tree): Promise<Tree> {
  if (!checkout.mayConvert) return tree;
  const stored = new Map(tree);
  for (const entry of splitNul(await git(root, "ls-files", "--stage", "--eol", "-z"))) {
    const [, indexMode, indexEnds, ownEnds, attribute = "", file = ""] =
      /^(\d+) [^\t]*\ti\/(\S*) +w\/(\S*) +attr\/([^\t]*)\t(.*)$/s.exec(entry) ?? [];
    const [mode, hash] = tree.get(file)?.split(" ") ?? [];
    if (!hash) continue;
    const isConverted = attribute.trim() === "" ? checkout.convertsAllText : !attribute.startsWith("-text");
    const content =
      isConverted && indexEnds === "lf" && ownEnds === "crlf"
        ? sha256(withLineFeeds(readFileSync(path.join(root, file))))
        : hash;
    stored.set(file, `${(checkout.hasModes ? mode : indexMode) ?? ""} ${content}`);
  }
  return stored;
}

/** Tells of a project path anywhere in the repository whether git ignores it. Outside a repository, all count as ignored. */
export async function ignoredInRepository(root: string): Promise<(file: string) => boolean> {
  const flags = ["--others", "--ignored", "--exclude-standard", "--directory", "-z"];
  const listing = await git(root, "ls-files", ...flags, "--", ":/");
  const ignored = splitNul(listing).map((entry) => entry.replace(/\/$/, ""));
  return (file) => listing === undefined || ignored.some((entry) => isWithin(file, entry));
}

/** The unignored files of the repository or workspace that lie outside the project, by their project paths. */
export async function treeAround(project: Project): Promise<Tree> {
  const { top } = await checkoutOf(project.root, []);
  const files = top === project.root ? [] : await projectFiles({ ...project, root: top });
  return readTree(
    project.root,
    files.map((file) => toProjectPath(project.root, path.join(top, file))).filter(isOutside),
  );
}
