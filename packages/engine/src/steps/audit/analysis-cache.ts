import { readFileSync } from "node:fs";
import path from "node:path";
import type { FileAnalysis, FileProblem } from "@truegreen/core/audit";
import { roleOf, SOURCE_FILE } from "@truegreen/core/project";
import { memoize, xor } from "es-toolkit";
import type { Project } from "../../project/project.js";
import { optionalText } from "../../project/read-text.js";
import { storedPath } from "../../project/store.js";
import { hashFile, sha256 } from "../../project/tree.js";
import { writeWhole } from "../../project/write-whole.js";

type Result = FileAnalysis | FileProblem;

interface Entry {
  /** A digest of the contents of the file and of all its dependencies. */
  key: string;
  result: Result;
}

interface Contents {
  /** The project's files when the entries were last known to hold. */
  files: readonly string[];
  entries: Entry[];
}

/** Raise it when `Contents` changes shape: a custom analyzer's fingerprint outlives our releases. */
const FORMAT = 1;
const CHECKSUM_LENGTH = 64;
const MANIFEST = /(^|\/)(package\.json|[jt]sconfig[^/]*\.json|pnpm-workspace\.yaml)$/;

/** What an analyzer said of each file, for as long as nothing that it read has changed. */
export function openAnalysisCache(
  project: Project,
  name: string,
  fingerprint: string,
  files: readonly string[],
) {
  const hashOf = memoize((file: string) => orElse(() => hashFile(path.join(project.root, file)), "absent"));
  const keyOf = (result: Result) => sha256(inputsOf(result).map(hashOf).join());
  const location = path.join("cache", name);
  const stored = (project.cache ? load(path.join(project.outDir, location), fingerprint) : undefined) ?? {
    files,
    entries: [],
  };
  const moved = xor(stored.files, files);
  const entries = new Map(
    unaffectedBy(moved, stored.entries, project.root).map((entry) => [entry.result.file, entry]),
  );
  let isDirty = moved.length > 0;

  return {
    get(file: string): Result | undefined {
      if (!project.cache) return undefined;
      // Hashed before it is analysed, so that an edit made meanwhile is a miss the next time.
      hashOf(file);
      const entry = entries.get(file);
      return entry && entry.key === keyOf(entry.result) ? entry.result : undefined;
    },
    set(result: Result): void {
      if (!project.cache || !isRepeatable(result)) return;
      entries.set(result.file, { key: keyOf(result), result });
      isDirty = true;
    },
    /** A project that cannot be written to is audited all the same. */
    save(): void {
      if (!isDirty) return;
      const contents = JSON.stringify({ files, entries: [...entries.values()] } satisfies Contents);
      orElse(
        () => writeWhole(storedPath(project, location), checksumOf(fingerprint, contents) + contents),
        undefined,
      );
    },
  };
}

const inputsOf = (result: Result) =>
  "cause" in result ? [result.file] : [result.file, ...result.dependencies];

/** Other failures may lie with the machine or a rule, and are tried again. */
const isRepeatable = (result: Result) =>
  "cause" in result
    ? result.cause === "unparsable" || result.cause === "too-large"
    : result.failedRules.length === 0;

/** It finds damage that would still fit a schema, at a fraction of the cost of validating every line number. */
const checksumOf = (fingerprint: string, contents: string | Uint8Array) =>
  sha256(`${FORMAT} ${fingerprint} ${sha256(contents)}`);

/** The file is a checksum followed by JSON. One that is absent, damaged or another analyzer's holds nothing. */
function load(file: string, fingerprint: string): Contents | undefined {
  const bytes = orElse(() => readFileSync(file), Buffer.alloc(0));
  const contents = bytes.subarray(CHECKSUM_LENGTH);
  const isIntact = bytes.toString("utf8", 0, CHECKSUM_LENGTH) === checksumOf(fingerprint, contents);
  return isIntact ? (JSON.parse(contents.toString()) as Contents) : undefined;
}

/**
 * A module or manifest that comes or goes can change how any import resolves. Another file, such as
 * a test, a fixture or a log, matters only where its name is mentioned.
 */
function unaffectedBy(moved: readonly string[], entries: Entry[], root: string): Entry[] {
  if (moved.length === 0) return entries;
  if (moved.some((file) => MANIFEST.test(file) || (SOURCE_FILE.test(file) && roleOf(file) !== "test")))
    return [];
  const stems = [...new Set(moved.map((file) => path.posix.parse(file).name))];
  const isAffected = memoize((file: string) => {
    const text = `${file}\n${optionalText({ root }, file) ?? ""}`;
    return stems.some((stem) => text.includes(stem));
  });
  return entries.filter(({ result }) => !inputsOf(result).some(isAffected));
}

function orElse<Value>(work: () => Value, fallback: Value): Value {
  try {
    return work();
  } catch {
    return fallback;
  }
}
