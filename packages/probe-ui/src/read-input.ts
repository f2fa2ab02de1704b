import { readFileSync, statSync } from "node:fs";
import { Blocked, causeOf, type Check } from "./check.js";

const LIMIT_MB = 5;

/** The text of a file that the request names. */
export function readInput(file: string, check: Check["name"]): string {
  try {
    if (statSync(file).size > LIMIT_MB * 1024 * 1024) throw new Error(`it is larger than ${LIMIT_MB} MB`);
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new Blocked(check, `${file} cannot be read: ${causeOf(error)}`);
  }
}
