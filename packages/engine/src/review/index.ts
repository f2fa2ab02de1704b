export { stagedAudit, type StagedRequest, type StageModels } from "./staged/staged-audit.js";
