import { featureSchema, type Feature } from "@truegreen/core/advisory";
import type { Model } from "@truegreen/core/models";
import { messageOf } from "@truegreen/core/text";
import * as z from "zod";
import { consult, type Consultation } from "../../models/consult.js";
import type { Project } from "../../project/project.js";
import { describeIssues } from "../../project/store.js";
import { refuse } from "../../refusal.js";
import instructions from "./prompts/feature.md";
import { readNamed } from "./read-named.js";

const HINT = "docs/test-design.md shows a feature's YAML.";
const DATA_FILE = /\.(ya?ml|json)$/i;
export const FEATURE_FILE = /\.(ya?ml|md|txt)$/i;

/** A feature from its data, its YAML file, or a file of prose, which takes a model. */
export async function readFeature(
  project: Project,
  given: Feature | string,
  model: Model | undefined,
  consultation: Consultation,
): Promise<Feature> {
  if (typeof given !== "string") return checked(given, "The feature");
  const text = readNamed(project, given, "feature");
  if (DATA_FILE.test(given)) return checked(await fromYaml(text, given), given);
  if (!model) {
    refuse(
      "no-model",
      `${given} is prose, and reading it takes a model.`,
      `Name one in \`stages.advice\`, or write it as YAML: ${HINT}`,
    );
  }
  const { traits, foundAt } = featureSchema.shape.behaviors.element.options[1].shape;
  const behavior = z.object({
    behavior: z.string(),
    traits: traits.unwrap(),
    foundAt: foundAt.unwrap().nullable(),
  });
  const schema = z.object({ feature: z.string(), stack: z.array(z.string()), behaviors: z.array(behavior) });
  const answer = await consult(project, model, consultation).ask({
    instructions,
    material: [{ title: given, text }],
    schema,
  });
  if (answer.outcome !== "answered") {
    refuse(
      "model-unavailable",
      `${model.name} could not read ${given}. ${answer.reason}`,
      `Try again, or write it as YAML: ${HINT}`,
    );
  }
  const behaviors = answer.value.behaviors.map((entry) => ({
    ...entry,
    foundAt: entry.foundAt ?? undefined,
  }));
  return checked({ ...answer.value, behaviors }, `What ${model.name} read in ${given}`);
}

async function fromYaml(text: string, name: string): Promise<unknown> {
  const { parse } = await import("yaml");
  try {
    return parse(text);
  } catch (error) {
    refuse("bad-feature", `${name} is not YAML: ${messageOf(error)}`, HINT);
  }
}

function checked(data: unknown, name: string): Feature {
  const parsed = featureSchema.safeParse(data);
  return parsed.success
    ? parsed.data
    : refuse("bad-feature", `${name} is not a valid feature: ${describeIssues(parsed.error)}`, HINT);
}
