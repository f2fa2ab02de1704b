export { check, type CheckRequest } from "./check.js";
export { checkFormats } from "./formats.js";
