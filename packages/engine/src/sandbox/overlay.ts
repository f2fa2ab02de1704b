import { lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { refuse } from "../refusal.js";
import { isAtOrBelow, locate } from "./wall/locations.js";

/** A file's content, with its mode where that is not the mode of the file that it replaces; or a link. */
type Entry = string | Uint8Array | { content: string | Uint8Array; mode: number } | { linkTo: string };

/** What stands in place of some of the project's files, by project path. Null removes a file. */
export type Overlay = Readonly<Record<string, Entry | null>>;

/** Lays files over a copy at `root`. None is written through a link, which could lead to the user's own. */
export function writeOverlay(copy: string, root: string, overlay: Overlay): void {
  // Removals come first, since a file may have become a folder.
  const entries = Object.entries(overlay).sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
  for (const [file, entry] of entries) {
    const absolute = path.join(root, file);
    if (!isAtOrBelow(absolute, copy))
      refuse("bad-option", `${file} lies outside the project.`, "Check the path.");
    if (entry === null) {
      if (isAtOrBelow(locate(absolute, false), copy))
        rmSync(locate(absolute, false), { recursive: true, force: true });
      continue;
    }
    makeFolder(path.dirname(absolute), copy);
    const earlier = lstatSync(absolute, { throwIfNoEntry: false });
    rmSync(absolute, { recursive: true, force: true });
    if (typeof entry === "string" || entry instanceof Uint8Array) {
      writeFileSync(absolute, entry, { mode: earlier?.isFile() ? earlier.mode : 0o644 });
    } else if ("linkTo" in entry) symlinkSync(entry.linkTo, absolute);
    else writeFileSync(absolute, entry.content, { mode: entry.mode });
  }
}

/** Makes a folder in the copy, in place of any file or outward link that stands in the way. */
function makeFolder(folder: string, copy: string): void {
  if (folder === copy) return;
  makeFolder(path.dirname(folder), copy);
  const location = locate(folder, true);
  if (isAtOrBelow(location, copy) && lstatSync(location, { throwIfNoEntry: false })?.isDirectory()) return;
  rmSync(folder, { force: true });
  mkdirSync(folder);
}
