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
