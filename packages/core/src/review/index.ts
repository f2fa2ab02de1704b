export { keyVariables, type Backend } from "./backend.js";
export { packBySize, stageBatches } from "./batches.js";
export { consensus, countVerdicts, worstOpinion } from "./consensus.js";
export { selectMode, type ModeSelection } from "./mode.js";
export type { Model, ModelCall, ModelLimits, ModelReply, ModelRequest, Usage } from "./model.js";
export { quorumSchema, type Quorum, type Review, type Verdict } from "./quorum.js";
export { jsonInReply, opinionSchema, parseReviewReply, type Opinion } from "./reply.js";
export { applyDetection, detectionSchema, openLeads, type Detection } from "./detection.js";
export type { Ruling, StagedAudit } from "./staged.js";
