export { listenToMocha as listen } from "../listen-to-mocha.js";
