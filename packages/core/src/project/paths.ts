export const isOutside = (projectPath: string): boolean => /^(\.\.(\/|$)|\/|[a-z]:)/i.test(projectPath);

/** Whether a project path is the target itself or lies below it. */
export const isWithin = (file: string, target: string): boolean =>
  target === "." || file === target || file.startsWith(`${target}/`);

/** The lines of a file from one to another. */
export type Stretch = readonly [first: number, last: number];

/** The starting files or names, and all that they lead to. */
export function reachableFrom(
  starts: readonly string[],
  next: (file: string) => readonly string[],
): Set<string> {
  const reached = new Set(starts);
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return reached;
}
