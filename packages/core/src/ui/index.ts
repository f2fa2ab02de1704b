export type { UiProbe, UiProof, UiRequest } from "./probe.js";
