export type {
  Model,
  ModelCall,
  ModelReply,
  ModelRequest,
  Quorum,
  Review,
  StagedAudit,
  Verdict,
} from "@truegreen/core";
export type { AiSdkModel } from "@truegreen/llm-adapters";
export type { ReviewRequest } from "../steps/review.js";
