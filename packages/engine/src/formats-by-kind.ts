import { advisoryFormats, designFormats } from "./advise/index.js";
import { auditFormats } from "./audit/index.js";
import { checkFormats } from "./check/index.js";
import type { Formats } from "./formats/formats.js";
import { proofFormats } from "./prove/index.js";
import { quorumFormats } from "./review/index.js";
import { rewriteFormats } from "./rewrite/index.js";
import { bundleFormats, receiptFormats } from "./run/index.js";

export const formatsByKind: ReadonlyMap<string, Formats<never>> = new Map(
  Object.entries({
    advisory: advisoryFormats,
    audit: auditFormats,
    bundle: bundleFormats,
    check: checkFormats,
    design: designFormats,
    proof: proofFormats,
    quorum: quorumFormats,
    receipt: receiptFormats,
    rewrite: rewriteFormats,
  }),
);
