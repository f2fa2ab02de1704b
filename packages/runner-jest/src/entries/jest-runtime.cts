export { listeningRuntime as default } from "../listening-runtime.js";
