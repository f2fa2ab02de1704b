export { listenToPlaywright as listen } from "../listen-to-playwright.js";
