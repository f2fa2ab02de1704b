// Runs only if truegreen was killed outright, to end the tests that it started and remove their copy.
import { rmSync } from "node:fs";
import { killStrays } from "../process/strays.js";

const [marker, ...directories] = process.argv.slice(2);
if (marker) {
  // A process may have started another while the first pass went by.
  for (let pass = 0; pass < 2; pass++) killStrays(marker);
  for (const directory of directories) rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
}
