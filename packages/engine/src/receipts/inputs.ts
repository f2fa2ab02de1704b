// What the tests used beside the files of a receipt's `head`.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isOutside, SOURCE_FILE } from "@truegreen/core/project";
import { variablesNamedIn, type Input } from "@truegreen/core/run";
import { sorted } from "@truegreen/core/text";
import { withLineFeeds } from "../project/checkout.js";
import { toProjectPath, type Project } from "../project/project.js";
import { optionalText, SOURCE_LIMIT_MB } from "../project/read-text.js";
import { existingKey, keyedDigest, keyNameOf, type KeyedDigest } from "../project/secrets/keyed-digest.js";
import { hashFile, sha256 } from "../project/tree.js";

/** What a path holds now. One that ends in a slash stands for the names in that folder. */
export function stateOf(root: string, file: string): string {
  const absolute = path.join(root, file);
  try {
    if (file.endsWith("/")) return sha256(sorted(readdirSync(absolute)).join("/"));
    const stats = statSync(absolute);
    if (!stats.isFile()) return "no file";
    // Another checkout may have other line ends.
    return stats.size > SOURCE_LIMIT_MB * 2 ** 20
      ? hashFile(absolute)
      : sha256(withLineFeeds(readFileSync(absolute)));
  } catch {
    return "absent";
  }
}

function digestNow(
  { root, env }: Project,
  { kind, name }: Omit<Input, "digest">,
  keyed: KeyedDigest,
): string {
  if (kind === "sibling") return stateOf(root, name).slice(0, 16);
  return keyed(JSON.stringify([name, kind === "variable" ? env[name] : stateOf(root, name)]));
}

/** The variables that some files of the project read by name. Of a manifest, only the test scripts count. */
export function variablesOf(project: Project, files: Iterable<string>): string[] {
  const texts = [...files].flatMap((file) => {
    if (SOURCE_FILE.test(file) || /\.(vue|svelte)$/.test(file)) return optionalText(project, file) ?? [];
    if (path.posix.basename(file) !== "package.json") return [];
    const scripts = optionalText(project, file)?.match(/"(pre|post)?test[^"]*"\s*:.*/g) ?? [];
    return scripts.map((script) => script.replace(/\$\{?(\w+)/g, " process.env.$1 "));
  });
  return variablesNamedIn(texts, Object.keys(project.env));
}

export function digestInputs(project: Project, inputs: readonly Omit<Input, "digest">[]): Input[] {
  const keyed = keyedDigest(project);
  return inputs.map((input) => ({ ...input, digest: digestNow(project, input, keyed) }));
}

/** Sets a receipt's inputs against what is here now. `top` is the folder around the project that siblings may lie in. */
export function compareInputs(project: Project, top: string, inputs: readonly Input[] = []) {
  const keyed = existingKey(project);
  const ownKey = keyed && keyNameOf(keyed(""));
  // A receipt may come from elsewhere, and must not make us read just any file.
  const isHere = (file: string) => !isOutside(toProjectPath(top, path.resolve(project.root, file)));
  const isComparable = ({ kind, name, digest }: Input) =>
    kind === "sibling" ? isHere(name) : keyNameOf(digest) === ownKey;
  return {
    changed: inputs.filter(
      (input) => isComparable(input) && digestNow(project, input, keyed ?? String) !== input.digest,
    ),
    uncompared: inputs.filter((input) => !isComparable(input)),
  };
}
