export { proofFormats } from "./formats.js";
export { proveTests, type ProvePorts } from "./prove-tests.js";
export type { ProveRequest } from "./request.js";
export { storedProof } from "./stored-proof.js";
