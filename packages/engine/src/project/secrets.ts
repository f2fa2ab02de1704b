import { keyVariables } from "@truegreen/core/internal";
import type { Project } from "./project.js";
import { redactor } from "./redact.js";

/** The variables that hold the keys of models. No test process sees them. */
export const secretVariables = (project: Project): string[] => [
  ...new Set([
    ...Object.values(project.config.models).flatMap(keyVariables),
    ...(project.keyVariables ?? []),
  ]),
];

export const redactorOf = (project: Project): ((text: string) => string) =>
  redactor(secretVariables(project));

/** A copy of JSON data with the secrets in all of its text masked. */
export function withoutSecrets<Data>(project: Project, data: Data): Data {
  const redact = redactorOf(project);
  return JSON.parse(
    JSON.stringify(data, (_, value: unknown) => (typeof value === "string" ? redact(value) : value)),
  ) as Data;
}
