import * as z from "zod";
import { count } from "../contract/document.js";

const DEFAULT_THRESHOLD = 5;
/** No one prompt can do justice to more files than this. */
const DEEP_LIMIT = 25;

export const modeSelectionSchema = z.object({
  mode: z.enum(["deep", "scale"]),
  reason: z.string(),
  fileCount: count,
  threshold: count,
  thresholdSource: z.enum(["default", "flag"]),
  /** The threshold allowed Deep mode, and there were too many files for it. */
  safetyCapTriggered: z.boolean(),
});
export type ModeSelection = z.infer<typeof modeSelectionSchema>;

/** Deep mode shows every file to the detection model. Scale mode lets a cheaper one choose the files first. */
export function selectMode(fileCount: number, given?: number): ModeSelection {
  const threshold = given ?? DEFAULT_THRESHOLD;
  const isFew = fileCount <= threshold;
  const safetyCapTriggered = isFew && fileCount > DEEP_LIMIT;
  const files = `${fileCount} ${fileCount === 1 ? "file" : "files"}`;
  return {
    mode: isFew && !safetyCapTriggered ? "deep" : "scale",
    reason: safetyCapTriggered
      ? `${files}: Deep mode takes at most ${DEEP_LIMIT}, whatever the threshold`
      : `${files}, ${isFew ? "within" : "above"} the threshold of ${threshold}`,
    fileCount,
    threshold,
    thresholdSource: given === undefined ? "default" : "flag",
    safetyCapTriggered,
  };
}
