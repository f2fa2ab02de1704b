/** The module, in a session's log folder, that exports the `Watch` of whichever thread loads it. */
export const WATCH_MODULE = "watch.cjs";

/**
 * Sees which files a thread loads, reads and writes. It reports them in groups. Each process of the test command is a
 * group inside that of its parent, and speaks for the test files that were loaded into it.
 */
export interface Watch {
  /** For a runner that isolates test files within one process. Call the result when the file is done. */
  beginGroup(testFile: string): () => void;
}

export interface WatchPlan {
  /** The absolute path of the `WATCH_MODULE`. */
  module: string;
  /** Each group appends to a file of its own here, one `WatchLine` on a line. */
  directory: string;
  /** Only files in this folder are reported. */
  folder: string;
  /** The folders of our own records, which are no part of any test. */
  ours: string[];
  /** The variable that tells a process its parent's group. */
  variable: string;
}

/**
 * The project's own code does a `read`, and a library or tool does a `scan`. An `escape` starts a program that cannot
 * be watched. The path of a folder that was listed ends in a slash.
 */
export type WatchedAct = "load" | "read" | "scan" | "write" | "escape";

/** A file's first line names its group: the ids of the groups around it and then its own, joined by slashes. */
export type WatchLine = [act: WatchedAct, file: string] | [act: "group", name: string];
