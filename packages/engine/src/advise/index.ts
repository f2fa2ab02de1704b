export { adviseTests, type AdviseRequest } from "./advise.js";
export { adviseDesign, type DesignRequest } from "./design.js";
export type { AdvisePorts } from "./evidence.js";
export { advisoryFormats, designFormats } from "./formats.js";
