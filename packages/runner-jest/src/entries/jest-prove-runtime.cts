export { provingRuntime as default } from "../prove/proving-runtime.js";
