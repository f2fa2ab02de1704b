// Runs only if truegreen was killed outright, to end the tests that it started and remove their copy.
import { killStrays } from "../execution/strays.js";
import { removeFolder } from "../project/remove-folder.js";

const [marker, ...directories] = process.argv.slice(2);
if (marker) {
  // A process may have started another while the first pass went by.
  for (let pass = 0; pass < 2; pass++) killStrays(marker);
  for (const directory of directories) removeFolder(directory);
}
