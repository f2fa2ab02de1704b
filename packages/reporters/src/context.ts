/** What a report may know of the project that a document is about. */
export interface ProjectView {
  name: string;
  /** Takes the project's secrets out of a text. */
  mask: (text: string) => string;
  /** The text of a source file if it still has this digest, or the reason why it is not shown. */
  readSource: (file: string, digest?: string) => { source: string } | { withheld: string };
  /** Where the project lies in its git repository. Empty at the top, and outside one. */
  repositoryFolder: () => Promise<string>;
}

/** What a format is given beside the document. */
export interface ReportContext {
  /** The project's absolute path. */
  root: string;
  /** Loads the project, which most formats can do without. */
  project: () => Promise<ProjectView>;
  /** The terminal that will show the report. Without one, `pretty` has no colours. */
  terminal?: { isTTY?: boolean | undefined; columns?: number | undefined };
  /** Show every entry in full. */
  all?: boolean;
  /** Show an audit's leads too. */
  leads?: boolean;
}
