export { proofSchema, type Proof } from "./proof.js";
