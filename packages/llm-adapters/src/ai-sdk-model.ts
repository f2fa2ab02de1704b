import type { Model, ModelLimits } from "@truegreen/core";
import type { LanguageModelV3 } from "./http/generate.js";

/** A language model from any provider of the AI SDK, version 6. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  readonly provider: string;
  readonly modelId: string;
}

/** Makes a `Model` of an AI SDK model object. */
export function aiSdkModel(name: string, model: AiSdkModel, limits?: ModelLimits): Model {
  return {
    name,
    apiVersion: 1,
    fingerprint: `${model.provider} ${model.modelId}`,
    limits,
    async ask(request) {
      if (model.specificationVersion !== "v3") {
        const reason = `This model has specification ${model.specificationVersion}. Use its provider's release for AI SDK 6.`;
        return { outcome: "unavailable", reason };
      }
      const { generate } = await import("./http/generate.js");
      return generate(model as LanguageModelV3, request, { timeout: limits?.timeout });
    },
  };
}
