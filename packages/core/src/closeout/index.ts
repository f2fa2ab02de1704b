export { missingProof, type ProofKind, type Surface } from "./adequate-proof.js";
export { createReceiptBinding, type Provenance, type ReceiptBinding } from "./binding.js";
export { completionDecision, type CompletionDecision, type CompletionInput } from "./completion-decision.js";
export { laneOf, type Lane, type TaskPolicy } from "./lane.js";
export { FLASH_STATE, syncFinalize, type TaskRegistry, type TaskState } from "./sync-finalize.js";
