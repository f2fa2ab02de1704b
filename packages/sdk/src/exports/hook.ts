export type { HookReply } from "@truegreen/core";
export type { HookRequest } from "../steps/hook.js";
