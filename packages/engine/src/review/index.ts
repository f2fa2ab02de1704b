import type { Quorum } from "@truegreen/core";
import type { Formats } from "../formats/formats.js";
import { quorumMarkdown } from "./quorum-markdown.js";

export { reviewRun } from "./review.js";
export { stagedAudit, type StagedRequest, type StageModels } from "./staged/staged-audit.js";

export const quorumFormats: Formats<Quorum> = { markdown: quorumMarkdown };
