// All of core, for its sibling packages. Only what ../index.ts exports is promised to users.
export * from "../advisory/index.js";
export * from "../audit/index.js";
export * from "../closeout/index.js";
export * from "../hook/index.js";
export * from "../proof/index.js";
export * from "../review/index.js";
export * from "../rewrite/index.js";
export * from "../run/index.js";
export * from "../ui/index.js";
export { configSchema, type Config, type ConfigInput } from "../config.js";
export { compareText, type Shard, type Status } from "../document.js";
export type { TruegreenError } from "../errors.js";
export { holdsTests, isTestCode, servesTests, SOURCE_FILE, stemOf, SUITE_NAME } from "../file-role.js";
export { plural } from "../plural.js";
export type { Operation, Port, ProgressEvent } from "../port.js";
export { shardFault } from "../shards.js";
export { clipped, visible } from "../shown-text.js";
