export type { JudgedFunction, JudgedMutant, JudgedTest, Proof, Witness } from "@truegreen/core";
export type { ProveRequest } from "@truegreen/engine";
