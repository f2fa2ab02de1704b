import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { WatchedGroup } from "@truegreen/core/run";
import { WATCH_MODULE, type WatchLine, type WatchPlan } from "@truegreen/core/sandbox";
import { builtFile } from "../built-file.js";
import { toProjectPath, type Project } from "../project/project.js";

const GROUPS = "groups";

/** Writes the module by which a process joins the watch on a folder, and gives its path. With no folder it does nothing. */
export function placeWatch({ outDir }: Project, logDirectory: string, folder: string | undefined): string {
  const module = path.join(logDirectory, WATCH_MODULE);
  const plan: Omit<WatchPlan, "folder"> = {
    module,
    directory: path.join(logDirectory, GROUPS),
    ours: [path.dirname(logDirectory), outDir],
    // The tests may run truegreen themselves.
    variable: `TRUEGREEN_WATCH_${process.pid}`,
  };
  mkdirSync(plan.directory);
  const bundle = JSON.stringify(builtFile("truegreen-watch.cjs"));
  const watch = folder && `require(${bundle}).watch(${JSON.stringify({ ...plan, folder })})`;
  // A test may start a Node that is too old for the bundle.
  writeFileSync(module, `try { module.exports = ${watch ?? "undefined"}; } catch (error) {}\n`);
  return module;
}

/** What each group of one command has done, in project paths. */
export function readGroups({ root }: Project, logDirectory: string): WatchedGroup[] {
  const known = new Map<string, string[]>();
  // A file that is reached through a link changes with the link, and with its target.
  function spellings(file: string): string[] {
    const end = file.endsWith("/") ? "/" : "";
    const found =
      known.get(file) ??
      [file, existsSync(file) ? realpathSync.native(file) : file].map(
        (one) => toProjectPath(root, one) + end,
      );
    known.set(file, found);
    return found;
  }

  const directory = path.join(logDirectory, GROUPS);
  return readdirSync(directory).map((log) => {
    const lines = readFileSync(path.join(directory, log), "utf8").split("\n").filter(Boolean).map(parseLine);
    const files = (wanted: WatchLine[0]) => [
      ...new Set(lines.flatMap(([act, file]) => (act === wanted ? spellings(file) : []))),
    ];
    return {
      // The name of the command's own folder stands for the command, which holds all of its groups.
      name: path.basename(path.dirname(logDirectory)) + (lines.find(([act]) => act === "group")?.[1] ?? ""),
      loaded: files("load"),
      read: files("read"),
      scanned: files("scan"),
      written: files("write"),
      hasEscaped: lines.some(([act]) => act === "escape"),
    };
  });
}

function parseLine(line: string): WatchLine {
  try {
    return JSON.parse(line) as WatchLine;
  } catch {
    // A line that a full disk cut short may have named any file.
    return ["escape", ""];
  }
}
