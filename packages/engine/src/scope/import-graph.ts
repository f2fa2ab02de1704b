/** The starting files, and all that they lead to. */
export function reachableFrom(
  starts: readonly string[],
  next: (file: string) => readonly string[],
): Set<string> {
  const reached = new Set(starts);
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return reached;
}
