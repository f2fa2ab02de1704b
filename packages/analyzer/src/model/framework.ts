import type { ts } from "ts-morph";
import { libraryOf } from "../libraries/vocabulary.js";
import { dependencyRange } from "../source/manifests.js";
import type { Resolution } from "../source/resolver.js";
import type { SourceTree } from "../source/source-tree.js";

/** The file's framework: by what it imports, else by the globals that it uses, else by the project's manifest. */
export function frameworkOf(tree: SourceTree, source: ts.SourceFile, imports: readonly Resolution[]): string {
  const [imported] = imports.flatMap((module) =>
    module.kind === "file" ? [] : (libraryOf(module.name)?.framework ?? []),
  );
  if (imported) return imported;
  const used = /\b(vi|jest)\.(fn|mock|spyOn|use\w+Timers)\(/.exec(source.text)?.[1];
  if (used) return used === "vi" ? "vitest" : "jest";
  const manifests = [source.fileName, "."].flatMap((from) => tree.nearest(from, ["package.json"]) ?? []);
  const declared = manifests.flatMap((file) => {
    const manifest = tree.manifest(file);
    return ["jest", "vitest", "mocha"].filter((name) => dependencyRange(manifest, name) !== undefined);
  });
  return declared[0] ?? "unknown";
}

/** Whether the framework that `module` is, as the project has set it up, fails a test in which no assertion ran. */
export function requiresAssertions(tree: SourceTree, file: string, module: string | undefined): boolean {
  const rule = libraryOf(module ?? "")?.requiresAssertions;
  if (!rule) return false;
  const settings = tree.nearest(file, rule.files);
  return rule.byDefault !== (settings !== undefined && rule.unless.test(tree.settingsText(settings)));
}
