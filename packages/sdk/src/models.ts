import type { Config } from "@truegreen/core/config";
import type { Model } from "@truegreen/core/models";
import {
  refuse,
  runProcess,
  withScratch,
  type Models,
  type Project,
  type StageModels,
} from "@truegreen/engine";
import { aiSdkModel, configuredModel, type AiSdkModel } from "@truegreen/llm-adapters";

export interface ModelOptions {
  /** Models by the names that `quorum` and `stages` use. Each replaces the configuration's model of that name. */
  models?: Readonly<Record<string, Model | AiSdkModel>>;
  /**
   * The environment variables that hold the keys of `models`. Tests do not see them, and their values are masked.
   * Default, where `models` has any: every variable with KEY or TOKEN in its name.
   */
  keyVariables?: readonly string[];
}

const KEY_NAME = /(^|_)((API)?KEY|TOKEN)(_|$)/i;

/** A model in code does not say where its key came from, so any key may be it. */
export function keyVariablesOf(
  { models = {}, keyVariables }: ModelOptions,
  env: Project["env"],
): readonly string[] {
  const hasModels = Object.keys(models).length > 0;
  return keyVariables ?? (hasModels ? Object.keys(env).filter((name) => KEY_NAME.test(name)) : []);
}

export const modelsOf = (project: Project, options: ModelOptions): Models => ({
  forStage: (stage) => stageModel(project, options, stage),
  reviewers: () => reviewerModels(project, options),
  forAudit: () => auditModels(project, options),
});

/** The model that the configuration gives a job, or undefined where it gives none. */
function stageModel(
  project: Project,
  options: ModelOptions,
  stage: keyof Config["stages"],
): Model | undefined {
  const name = project.config.stages[stage];
  return name === undefined ? undefined : namedModel(project, options, name, `stages.${stage}`);
}

/** The reviewers that `quorum.reviewers` names, or else every model. */
function reviewerModels(project: Project, options: ModelOptions): Model[] {
  const names = new Set(project.config.quorum.reviewers ?? modelNames(project, options));
  return [...names].map((name) => namedModel(project, options, name, "quorum.reviewers"));
}

/** The models of `audit --models`. Detection falls back on the only model, and the other stages on detection's. */
function auditModels(project: Project, options: ModelOptions): StageModels {
  const [only, ...others] = modelNames(project, options);
  const name = project.config.stages.detection ?? (others.length === 0 ? only : undefined);
  if (name === undefined) {
    const hint = "Describe a model under `models` and name it in `stages.detection`; see docs/models.md.";
    refuse("no-model", "No model is configured for the audit.", hint);
  }
  const detection = namedModel(project, options, name, "stages.detection");
  return {
    classification: stageModel(project, options, "classification") ?? detection,
    detection,
    synthesis: stageModel(project, options, "synthesis") ?? detection,
  };
}

const modelNames = ({ config }: Project, { models }: ModelOptions): string[] =>
  Object.keys({ ...config.models, ...models });

function namedModel(project: Project, options: ModelOptions, name: string, key: string): Model {
  const known = modelNames(project, options);
  const given = known.includes(name) ? options.models?.[name] : undefined;
  if (given) return "ask" in Object(given) ? renamed(given as Model, name) : adapted(given, name);
  const backend = known.includes(name) ? project.config.models[name] : undefined;
  if (backend)
    return configuredModel(name, backend, { root: project.root, env: project.env, runProcess, withScratch });
  const hint = known.length > 0 ? `Name one of: ${known.join(", ")}.` : "Describe it under `models`.";
  refuse("bad-config", `${key} names "${name}", and there is no such model.`, hint);
}

const renamed = (model: Model, name: string): Model => ({
  name,
  apiVersion: model.apiVersion,
  fingerprint: model.fingerprint ?? model.name,
  limits: model.limits,
  ask: (request) => model.ask(request),
});

function adapted(model: Model | AiSdkModel, name: string): Model {
  if ("modelId" in Object(model)) return aiSdkModel(name, model as AiSdkModel);
  const hint = "Give an object with an `ask` method, or a model from an AI SDK provider.";
  refuse("bad-option", `models.${name} is not a model.`, hint);
}
