import fs from "node:fs";
import path from "node:path";
import { VARIABLES_LOG } from "@truegreen/core/sandbox";

// Taken at load, before a test can replace them.
const { closeSync, openSync, writeFileSync } = fs;
const { stringify } = JSON;
const reported = new Map<string, string | undefined>();

/** Tells the engine of the variables that are new in this process, so that it can mask what a `.env` file set. */
export function reportVariables(directory: string, env: NodeJS.ProcessEnv = process.env): void {
  const news = Object.entries(env).filter(
    ([name, value]) =>
      reported.get(name) !== value && typeof value === "string" && !name.startsWith("TRUEGREEN_"),
  );
  if (news.length === 0) return;
  for (const [name, value] of news) reported.set(name, value);
  try {
    const descriptor = openSync(path.join(directory, VARIABLES_LOG), "a");
    writeFileSync(descriptor, `${stringify(Object.fromEntries(news))}\n`);
    closeSync(descriptor);
  } catch {
    // The run is over, or a test has put a file system of its own in place. Neither may fail a test.
  }
}
