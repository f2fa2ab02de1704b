import { scriptCommands } from "../../../execution/script-programs.js";
import { textAt } from "../../../project/git.js";
import { readManifest, type Manifest } from "../../../project/manifest.js";

const CHOOSING_FLAG = /pattern|match|regex|shard|project|dir|root|config|filter/i;

/** The words of a test script that may choose files: all but plain flags. */
const choices = ({ scripts = {} }: Manifest) =>
  scriptCommands(scripts, "test")
    .flat()
    .filter((word) => !word.startsWith("-") || CHOOSING_FLAG.test(word))
    .join(" ");

/** Whether the project's test script names other files than it did at a commit. */
export async function scriptChoosesAnew(root: string, commit: string): Promise<boolean> {
  const before = await textAt(root, commit, "package.json");
  try {
    return before !== undefined && choices(JSON.parse(before) as Manifest) !== choices(readManifest(root));
  } catch {
    // A manifest that was broken then ran no test.
    return false;
  }
}
