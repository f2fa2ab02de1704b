export { browserProbe, type BrowserProbeOptions } from "./browser-probe.js";
