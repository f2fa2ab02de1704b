import type { ChangedText, Version } from "@truegreen/core/diff";
import { SOURCE_FILE } from "@truegreen/core/project";
import type { ts } from "ts-morph";
import { SourceTree } from "../source/source-tree.js";

export const otherVersion = (version: Version): Version => (version === "old" ? "new" : "old");

export const pathIn = (version: Version, { file, from }: ChangedText): string =>
  version === "old" ? from : file;

export const existsIn = (version: Version, { kind }: ChangedText): boolean =>
  kind !== (version === "old" ? "added" : "deleted");

/** The project with other texts in place of some files. Null takes a file out. */
export class AlteredTree extends SourceTree {
  constructor(
    root: string,
    files: readonly string[],
    private readonly texts: ReadonlyMap<string, string | null>,
  ) {
    super(
      root,
      [...new Set([...files, ...texts.keys()])].filter((file) => texts.get(file) !== null),
    );
  }

  override text(file: string): string {
    return this.texts.get(file) ?? super.text(file);
  }
}

/** A project before and after a change. */
export class Versions {
  readonly trees: Record<Version, SourceTree>;

  constructor(
    readonly root: string,
    readonly files: readonly string[],
    readonly changes: readonly ChangedText[],
  ) {
    const treeOf = (version: Version) => {
      const absent = changes.flatMap(({ file, from }) => [[file, null] as const, [from, null] as const]);
      const present = changes
        .filter((change) => existsIn(version, change))
        .map(
          (change) =>
            [pathIn(version, change), (version === "old" ? change.before : change.after) ?? ""] as const,
        );
      return new AlteredTree(root, files, new Map<string, string | null>([...absent, ...present]));
    };
    this.trees = { old: treeOf("old"), new: treeOf("new") };
  }

  /** Undefined where that version has no such module, or it cannot be parsed. */
  source(version: Version, change: ChangedText): ts.SourceFile | undefined {
    const file = pathIn(version, change);
    return existsIn(version, change) && SOURCE_FILE.test(file)
      ? this.trees[version].tryParse(file)
      : undefined;
  }

  /** The changed modules of one side. */
  sources(version: Version, side: ChangedText["side"]): ts.SourceFile[] {
    return this.changes.flatMap((change) =>
      change.side === side ? (this.source(version, change) ?? []) : [],
    );
  }
}
