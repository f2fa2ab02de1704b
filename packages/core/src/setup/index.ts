export * from "./agent-settings.js";
export * from "./ci-job.js";
export * from "./setup.js";
