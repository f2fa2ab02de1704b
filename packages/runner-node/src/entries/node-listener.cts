export { listenToNode as listen } from "../listen-to-node.js";
