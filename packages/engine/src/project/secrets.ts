import type { Project } from "./project.js";

/** The variables that hold model keys. No test process sees them. */
export function secretVariables({ config }: Project): string[] {
  const { models = {} } = config as { models?: Record<string, { apiKeyEnv?: string }> };
  return Object.values(models).flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []);
}
