import type { Config, Model } from "@truegreen/core";
import { refuse, type Project } from "@truegreen/engine";
import { aiSdkModel, configuredModel, type AiSdkModel } from "@truegreen/llm-adapters";

export interface ModelOptions {
  /** Models by the names that `quorum` and `stages` use. Each replaces the configuration's model of that name. */
  models?: Readonly<Record<string, Model | AiSdkModel>>;
}

/** The model that the configuration gives a job, or undefined where it gives none. */
export function stageModel(
  project: Project,
  options: ModelOptions,
  stage: keyof Config["stages"],
): Model | undefined {
  const name = project.config.stages[stage];
  return name === undefined ? undefined : namedModel(project, options, name, `stages.${stage}`);
}

/** The reviewers that `quorum.reviewers` names, or else every model. */
export function reviewerModels(project: Project, options: ModelOptions): Model[] {
  const names = new Set(project.config.quorum.reviewers ?? modelNames(project, options));
  return [...names].map((name) => namedModel(project, options, name, "quorum.reviewers"));
}

export const modelNames = ({ config }: Project, { models }: ModelOptions): string[] =>
  Object.keys({ ...config.models, ...models });

export function namedModel(project: Project, options: ModelOptions, name: string, key: string): Model {
  const known = modelNames(project, options);
  const given = known.includes(name) ? options.models?.[name] : undefined;
  if (given) return "ask" in Object(given) ? renamed(given as Model, name) : adapted(given, name);
  const backend = known.includes(name) ? project.config.models[name] : undefined;
  if (backend) return configuredModel(name, backend, { root: project.root, env: process.env });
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
