export { coverSchema, GRACE_WINDOW_SECONDS, isCovered, type Cover } from "./coverage.js";
export { parseHookEvent, type HookEvent } from "./event.js";
export { tellAgent, type HookReply } from "./reply.js";
export { decideStop, type Objection, type StopFacts } from "./stop.js";
