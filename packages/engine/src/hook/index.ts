export { answerHook, type HookSettings } from "./answer-hook.js";
