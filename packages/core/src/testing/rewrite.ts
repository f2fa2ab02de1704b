import { rewriteStatus, type Rewrite } from "../rewrite/rewrite.js";

/** A rewrite whose status follows from its files, unless it is given too. */
export const aRewrite = (fields: Partial<Rewrite> = {}): Rewrite => ({
  schemaVersion: 1,
  kind: "rewrite",
  status: rewriteStatus(fields.files ?? []),
  files: [],
  calls: [],
  ...fields,
});
