export { proveWithNode as listen } from "../prove/prove-with-node.js";
