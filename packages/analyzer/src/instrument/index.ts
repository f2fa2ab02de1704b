export { sourceInstrumenter } from "./source-instrumenter.js";
