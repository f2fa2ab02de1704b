export { proveWithJest as listen } from "../prove/prove-with-jest.js";
