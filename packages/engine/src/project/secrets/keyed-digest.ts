import { createHmac, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Project } from "../project.js";
import { storedPath } from "../store.js";
import { writeWhole } from "../write-whole.js";

const FOLDER = "private";

/** A digest from which no value can be guessed. It starts with the name of its key, and a colon. */
export type KeyedDigest = (value: string) => string;

/** Digests under the key that lies in the output folder. Undefined where there is none yet. */
export function existingKey({ outDir }: Project): KeyedDigest | undefined {
  const file = path.join(outDir, FOLDER, "key");
  return existsSync(file) ? digestsUnder(readFileSync(file, "utf8")) : undefined;
}

/** The same, with a key that is made when it is first needed. */
export function keyedDigest(project: Project): KeyedDigest {
  let digest: KeyedDigest | undefined;
  return (value) => (digest ??= existingKey(project) ?? makeKey(project))(value);
}

export const keyNameOf = (digest: string): string | undefined => digest.split(":")[0];

function makeKey(project: Project): KeyedDigest {
  const folder = storedPath(project, FOLDER);
  const key = randomBytes(32).toString("hex");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The output folder may be one that the user commits.
  writeWhole(path.join(folder, ".gitignore"), "*\n");
  writeWhole(path.join(folder, "key"), key);
  return digestsUnder(key);
}

function digestsUnder(key: string): KeyedDigest {
  const signed = (text: string) => createHmac("sha256", key).update(text).digest("hex");
  const name = signed("name").slice(0, 8);
  return (value) => `${name}:${signed(`value ${value}`).slice(0, 16)}`;
}
