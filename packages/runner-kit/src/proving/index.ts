// What a runner adapter needs in order to prove tests.
export { FileProver, type Host, type Round } from "./file-prover.js";
export { exitCleanly } from "../final-exit.js";
export { testErrorOf, type TestError } from "./test-error.js";
export { realClearTimeout, realSetImmediate, realSetTimeout } from "./originals.js";
export { proofSettings, PROOF_VARIABLE } from "./shared-folder.js";
export type { DeclaredTest } from "@truegreen/core/trials";
