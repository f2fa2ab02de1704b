export { listenToAva as listen } from "../listen-to-ava.js";
