import type { Repair, RepairRequest } from "@truegreen/core/rewrite";
import { SourceTree } from "../source/source-tree.js";
import { buildModel } from "../trace/build-model.js";
import { addAwait } from "./add-await.js";
import { importOriginals } from "./import-originals.js";
import type { Mender } from "./mender.js";
import { removeFocus } from "./remove-focus.js";
import { unswallow } from "./unswallow.js";

const MENDERS: Record<string, Mender> = {
  "focused-test": removeFocus,
  "missing-await": addAwait,
  "swallowed-failure": unswallow,
  "no-subject": importOriginals,
};

export function proposeRepairs({ root, projectFiles, file, findings }: RepairRequest): Repair[] {
  const model = buildModel(new SourceTree(root, projectFiles), file);
  return Object.entries(MENDERS).flatMap(([rule, mender]) => {
    const own = findings.filter((finding) => finding.rule === rule);
    if (own.length === 0) return [];
    const mend = mender(model, own);
    return own.flatMap((finding) => {
      const mending = mend(finding);
      return mending && mending.edits.length > 0 ? [{ finding, ...mending }] : [];
    });
  });
}
