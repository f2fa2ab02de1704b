import { LRUCache } from "lru-cache";
import type { ts } from "ts-morph";
import { readManifest } from "./manifests.js";
import { parseSource } from "./parse.js";
import { ProjectFiles, unlessUnusable } from "./project-files.js";
import { moduleResolver } from "./resolver.js";
import { setupFilesIn } from "./setup-files.js";

/** A syntax tree takes some thirty times the memory of its text. */
const CACHED_CHARACTERS = 3_000_000;

/** A project's source: read, parsed and resolved on demand. All paths are project paths. */
export class SourceTree extends ProjectFiles {
  readonly resolve = moduleResolver(this);
  readonly manifest = this.memoize((file) => readManifest(this, file));
  /** The set-up files that a runner's configuration names. */
  readonly setupFiles = this.memoize((config) => setupFilesIn(this, config));
  /** The text of a file that every test file asks for. */
  readonly settingsText = this.memoize((file) => this.optionalText(file) ?? "");
  private readonly parsed = new LRUCache<string, ts.SourceFile>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (source) => source.text.length + 1,
  });

  /** Parses a file that is likely to be asked for again. Throws a `SourceError` if it cannot. */
  parse(file: string): ts.SourceFile {
    this.note(file);
    const source = this.parsed.get(file) ?? parseSource(file, this.text(file));
    this.parsed.set(file, source);
    return source;
  }

  /** Parses a file that the work can do without. */
  tryParse(file: string): ts.SourceFile | undefined {
    return unlessUnusable(() => this.parse(file));
  }
}
