export const proofSettings = {};
