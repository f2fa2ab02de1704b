import type { Project } from "../project/project.js";
import { redactor } from "../project/redact.js";
import { secretVariables } from "../project/secrets.js";

/** Advice quotes source and computed values, and either may hold a secret. */
export function withoutSecrets<Data>(project: Project, data: Data): Data {
  const redact = redactor(secretVariables(project));
  return JSON.parse(
    JSON.stringify(data, (_, value: unknown) => (typeof value === "string" ? redact(value) : value)),
  ) as Data;
}
