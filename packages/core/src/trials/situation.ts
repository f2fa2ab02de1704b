import type { FileEvidence } from "./evidence.js";
import type { Instructions, Noticed } from "./journal.js";

/** All that decides what is done next with one test file. */
export interface Situation {
  /** The journal's name. */
  name: string;
  evidence: FileEvidence;
  instructions: Instructions;
  noticed: Noticed;
}
