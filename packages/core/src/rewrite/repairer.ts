import type { Finding } from "../audit/finding.js";
import type { Port } from "../contract/port.js";
import type { RewriteObjection } from "./rewrite.js";

/** Replaces the characters from `start` up to `end`. Offsets leave out a byte order mark. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Production code that a test file has a copy of. */
export interface PastedCopy {
  readonly name: string;
  /** Where the original is. */
  readonly file: string;
  readonly line: number;
  /** False where the two may only share a name. A test that then fails says nothing against the original. */
  readonly isSure: boolean;
  /** Where the two differ in more than layout: the text of each. */
  readonly drift?: { readonly copy: string; readonly original: string };
  /** Where the original is not exported: the edit of its file that exports it. */
  readonly exportEdit?: TextEdit;
}

/** A mechanical repair of one finding. It is a proposal: only evidence gets it accepted. */
export interface Repair {
  /** One of the findings that the request gave. */
  readonly finding: Finding;
  /** What it does, in a sentence. */
  readonly description: string;
  /** Repairs of one rule may share an edit, but their edits do not otherwise overlap. */
  readonly edits: readonly TextEdit[];
  /** The copies that it replaces with their originals. */
  readonly copies?: readonly PastedCopy[];
  /** Why it must not be tried, and what the user can do instead. */
  readonly objection?: RewriteObjection;
}

export interface RepairRequest {
  /** The project's absolute path. */
  root: string;
  /** Every unignored file of the project. */
  projectFiles: readonly string[];
  /** The test file to repair. */
  file: string;
  findings: readonly Finding[];
}

/** Proposes the repairs that need no judgement. It neither runs nor writes anything. */
export interface Repairer extends Port {
  /** The rules whose findings it can sometimes repair, in the order in which to try them. */
  readonly rules: readonly string[];
  repairs(request: RepairRequest): Promise<Repair[]>;
}
