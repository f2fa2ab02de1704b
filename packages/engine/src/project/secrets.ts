import { keyVariables } from "@truegreen/core/internal";
import type { Project } from "./project.js";

/** The variables that hold the keys of the configured models. No test process sees them. */
export const secretVariables = ({ config }: Project): string[] => [
  ...new Set(Object.values(config.models).flatMap(keyVariables)),
];
