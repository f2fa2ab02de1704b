// Ends the tests that truegreen started if it was killed outright, and removes the folders that it could not wait for.
import { killStrays } from "../execution/strays.js";
import { removeFolder } from "../project/remove-folder.js";

const [marker, ...directories] = process.argv.slice(2);
// A process may have started another while the first pass went by.
for (let pass = 0; marker && pass < 2; pass++) killStrays(marker);
for (const directory of directories) removeFolder(directory);
