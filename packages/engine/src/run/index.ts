export { bundleOf } from "../receipt/bundle.js";
export { bundleFormats, receiptFormats } from "../receipt/formats.js";
export { coversPaths, freshReceipt } from "../receipt/freshness.js";
export { mergeDocuments, type MergeRequest } from "../receipt/merge.js";
export { provenanceOf } from "../receipt/provenance.js";
export { readSigningKey, signReceipt, type Envelope } from "../receipt/signing.js";
export { verifyReceipt, type VerifyRequest } from "../receipt/verify.js";
export type { UiTarget } from "./probe-ui.js";
export { run, type RunPorts, type RunRequest } from "./run.js";
