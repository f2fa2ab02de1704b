import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import path from "node:path";

/** What names commits and says how to read the tree. The rest is history, locks, hooks and other working trees. */
const COPIED = /^(HEAD|config|index|info|packed-refs|refs|reftable|shallow|sharedindex\.\w+)$/;

/** Later settings win. These keep the copied ones from pointing at the real tree, its hooks and its daemons. */
const OWN_SETTINGS = `
[core]
  bare = false
  worktree = ..
  hooksPath = .git/hooks
  fsmonitor = false
[gc]
  auto = 0
[maintenance]
  auto = false
`;

/**
 * Gives a copied tree a repository of its own, with the same branches and index. It reads the real one's objects
 * and writes new ones to itself. Gives the real folders that it reads.
 */
export function copyRepository(tree: string, copy: string): string[] {
  const entry = path.join(tree, ".git");
  // In a worktree or a submodule, `.git` is a file that names the folder.
  const own = statSync(entry).isFile() ? pathIn(entry, /^gitdir: /) : entry;
  const pointer = path.join(own, "commondir");
  const common = existsSync(pointer) ? pathIn(pointer, /^/) : own;
  const target = path.join(copy, ".git");
  const objects = realpathSync(path.join(common, "objects"));

  mkdirSync(path.join(target, "objects", "info"), { recursive: true });
  for (const folder of new Set([common, own])) {
    for (const name of readdirSync(folder).filter((one) => COPIED.test(one))) {
      cpSync(path.join(folder, name), path.join(target, name), { recursive: true, dereference: true });
    }
  }
  appendFileSync(path.join(target, "objects", "info", "alternates"), `${objects}\n`);
  appendFileSync(path.join(target, "config"), OWN_SETTINGS);
  return [objects];
}

const pathIn = (file: string, prefix: RegExp) =>
  path.resolve(path.dirname(file), readFileSync(file, "utf8").replace(prefix, "").trim());
