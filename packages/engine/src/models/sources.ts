import path from "node:path";

export interface Source {
  file: string;
  text: string;
}

/** Whether a test's text names a module, as an import of it would. */
export function mentions(text: string, file: string): boolean {
  const { name, dir } = path.posix.parse(file);
  return text.includes(name === "index" ? path.posix.basename(dir) : name);
}
