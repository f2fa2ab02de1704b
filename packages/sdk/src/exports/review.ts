export type { Model, ModelCall, ModelReply, ModelRequest, Quorum, Review, Verdict } from "@truegreen/core";
export type { AiSdkModel } from "@truegreen/llm-adapters";
