export { githubAnnotations } from "./annotations.js";
