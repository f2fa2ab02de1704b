import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@truegreen/core/text";
import type { z } from "zod";
import { refuse } from "../refusal.js";
import type { Project } from "./project.js";
import { readText } from "./read-text.js";
import { writeWhole } from "./write-whole.js";

export const DOCUMENT_LIMIT_MB = 100;
const NEWEST_SCHEMA_VERSION = 1;

/** The absolute path of a name in the output folder, which is made, ignoring itself in git, if need be. */
export function storedPath({ outDir }: Project, name: string): string {
  const rules = path.join(outDir, ".gitignore");
  // Any other folder that is there already may hold files of the user's own.
  const isOurs = path.basename(outDir) === ".truegreen" || !existsSync(outDir);
  if (isOurs && !existsSync(rules)) writeWhole(rules, "*\n");
  return path.join(outDir, name);
}

export function storeDocument(project: Project, name: string, document: object): void {
  writeWhole(storedPath(project, name), `${JSON.stringify(document, null, 2)}\n`);
}

export function readJson(file: string, what: string): unknown {
  if (!existsSync(file)) refuse("missing-document", `There is no ${what} at ${file}.`, "Check the path.");
  const text = readText(file, DOCUMENT_LIMIT_MB);
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = `${file} is cut off or is not JSON: ${messageOf(error)}`;
    refuse("damaged-document", message, `Restore the ${what}, or make it again.`);
  }
}

/** Opens a stored document, or says exactly why it cannot be opened. */
export const readDocument = <T>(file: string, what: string, schema: z.ZodType<T>): T =>
  parseDocument(readJson(file, what), file, what, schema);

export function parseDocument<T>(json: unknown, file: string, what: string, schema: z.ZodType<T>): T {
  const { schemaVersion } = Object(json) as { schemaVersion?: unknown };
  if (typeof schemaVersion === "number" && schemaVersion > NEWEST_SCHEMA_VERSION) {
    const message = `${file} has schema version ${schemaVersion}; this release reads up to ${NEWEST_SCHEMA_VERSION}.`;
    refuse("newer-document", message, "Upgrade truegreen.");
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const message = `${file} is not a valid ${what}: ${describeIssues(parsed.error)}`;
  refuse("damaged-document", message, `Restore the ${what}, or make it again.`);
}

export const describeIssues = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, 3)
    .map((issue) => [issue.path.join("."), issue.message].filter(Boolean).join(": "))
    .join("; ");

/** For a file of the output folder that only hints or saves work: one that is absent or damaged is not used. */
export function readOptional<T>({ outDir }: Project, name: string, schema: z.ZodType<T>): T | undefined {
  try {
    return readDocument(path.join(outDir, name), "document", schema);
  } catch {
    return undefined;
  }
}

export const readCache = <T>(project: Project, name: string, schema: z.ZodType<T>): T | undefined =>
  project.cache ? readOptional(project, path.join("cache", name), schema) : undefined;

export function writeCache(project: Project, name: string, value: unknown): void {
  if (project.cache) writeWhole(storedPath(project, path.join("cache", name)), JSON.stringify(value));
}
