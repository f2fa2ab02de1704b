export { proveWithMocha as listen } from "../prove/prove-with-mocha.js";
