// What the provers of our own runner adapters share. None of it is public API.
export { Campaign, type Host } from "./campaign.js";
export { exitCleanly } from "./exit-cleanly.js";
export { failureOf, type Failure } from "./failure.js";
export { realClearTimeout, realSetImmediate, realSetTimeout } from "./originals.js";
export type { Round } from "./round.js";
export { proofSettings, PROOF_VARIABLE } from "./shared-folder.js";
export type { TestIdentity } from "@truegreen/core/proving";
