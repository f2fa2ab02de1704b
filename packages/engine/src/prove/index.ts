export { proofFormats } from "./formats.js";
export { proveTests, type ProvePorts, type ProveRequest } from "./prove-tests.js";
export { storedProof } from "./stored-proof.js";
