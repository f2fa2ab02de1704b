export { listenToVitest as listen } from "../listen-to-vitest.js";
