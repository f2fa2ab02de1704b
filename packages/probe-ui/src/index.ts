export { browserProbe, type BrowserProbeOptions, type Viewport } from "./browser-probe.js";
