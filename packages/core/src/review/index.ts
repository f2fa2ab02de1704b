export type { Model, ModelReply, ModelRequest } from "./model.js";
export { quorumSchema, type Quorum } from "./quorum.js";
