export { provingRunner } from "../prove/proving-runner.js";
