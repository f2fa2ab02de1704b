import { existsSync, readFileSync, rmSync } from "./originals.js";

/** The distinct lines that other processes have appended to a file since the last call. */
export function takeLines(file: string): string[] {
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, "utf8").split("\n").slice(0, -1);
  rmSync(file);
  return [...new Set(lines)];
}
