export { listenToJest as listen } from "../listen-to-jest.js";
