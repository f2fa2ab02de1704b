export { proveWithVitest as listen } from "../prove/prove-with-vitest.js";
