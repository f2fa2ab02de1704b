/** What the engine tells the wall in every Node process of the sandbox. Paths have their links resolved. */
export interface WallPlan {
  /** The module that raises the wall. Children get it through NODE_OPTIONS. */
  preload: string;
  /** The folder of the whole sandbox. */
  directory: string;
  /** The folder below which the project is copied. */
  copy: string;
  /** Whether what lies below each folder may be changed. The deepest folder around a path decides. */
  zones: Record<string, "writable" | "read-only">;
  /** What the next trial needs. Neither these nor the folders around them may be removed. */
  kept: string[];
  /** Holds one empty file for each process that the tests started and each address that they listen on. */
  registry: string;
  /** Where refused acts go until a test process names a log of its own. */
  refusedActsLog: string;
  services: readonly string[];
  programs: readonly string[];
  /** Whether the system's wall stands behind this one, so that any program and addon may run. */
  hasSystemWall: boolean;
  /** Whether the system hides outside processes. */
  hasPrivateProcesses: boolean;
  /** Whether the system hides outside servers. */
  hasPrivateNetwork: boolean;
  /** The ports on which outside servers listened at the start, where the system tells. */
  outsidePorts: number[] | undefined;
  /** For code that nobody altered: installs are skipped, and nothing is refused. */
  isOpen: boolean;
}
