// Runs only if truegreen was killed outright, to end the tests that it started and remove their copy.
import { rmSync } from "node:fs";
import { killStrays } from "../process/strays.js";

const [marker, directory] = process.argv.slice(2);
if (marker && directory) {
  // A process may have started another while the first pass went by.
  for (let pass = 0; pass < 2; pass++) killStrays(marker);
  rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
}
