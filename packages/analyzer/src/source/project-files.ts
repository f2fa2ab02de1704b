import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { SourceError } from "./parse.js";

const LIMIT_MB = 5;

/** Reads a project's files, and notes which of them a piece of work depended on. */
export class ProjectFiles {
  private readonly known: ReadonlySet<string>;
  private noted = new Set<string>();

  constructor(
    readonly root: string,
    readonly all: readonly string[],
  ) {
    this.known = new Set(all);
  }

  has(file: string): boolean {
    return this.known.has(file);
  }

  /** The text without its byte order mark. Throws a `SourceError` for a file that is unreadable or too large. */
  text(file: string): string {
    this.note(file);
    const absolute = path.join(this.root, file);
    try {
      if (statSync(absolute).size <= LIMIT_MB * 1024 * 1024)
        return new TextDecoder().decode(readFileSync(absolute));
    } catch (error) {
      const { code = "unknown error" } = error as NodeJS.ErrnoException;
      throw new SourceError({ file, cause: "unreadable", message: `The file cannot be read (${code}).` });
    }
    throw new SourceError({ file, cause: "too-large", message: `The file is larger than ${LIMIT_MB} MB.` });
  }

  /** The text of a project file that the work can do without. */
  optionalText(file: string): string | undefined {
    return this.has(file) ? unlessUnusable(() => this.text(file)) : undefined;
  }

  /** The closest file above `from` that has one of these names. */
  nearest(from: string, names: readonly string[]): string | undefined {
    const folder = path.posix.dirname(from);
    const prefix = folder === "." ? "" : `${folder}/`;
    const found = names.map((name) => prefix + name).find((file) => this.has(file));
    return found ?? (folder === from ? undefined : this.nearest(folder, names));
  }

  note(file: string): void {
    this.noted.add(file);
  }

  /** Runs `work` and lists the files that it depended on. They do not count for any enclosing work. */
  track<Result>(work: () => Result): { result: Result; dependencies: string[] } {
    const outer = this.noted;
    this.noted = new Set();
    try {
      return { result: work(), dependencies: [...this.noted] };
    } finally {
      this.noted = outer;
    }
  }

  /** Remembers each answer with the files behind it, so that a later caller depends on them too. */
  memoize<Result>(compute: (key: string) => Result): (key: string) => Result {
    const answers = new Map<string, { result: Result; dependencies: string[] }>();
    return (key) => {
      const answer = answers.get(key) ?? this.track(() => compute(key));
      answers.set(key, answer);
      for (const file of answer.dependencies) this.note(file);
      return answer.result;
    };
  }
}

/** Gives nothing where `read` meets a file that is not usable as source. */
export function unlessUnusable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SourceError) return undefined;
    throw error;
  }
}
