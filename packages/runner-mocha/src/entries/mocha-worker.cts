export { listenToWorker } from "../listen-to-worker.js";
