/** What every adapter states about itself. */
export interface Port {
  readonly name: string;
  readonly apiVersion: 1;
}

export type Step = "run" | "audit" | "prove" | "diff" | "review" | "advise" | "rewrite";

/** What a long operation reports while it works. Later releases may add types. */
export type ProgressEvent =
  /** Work has begun or moved on. */
  | { type: "progress"; step: Step; message: string; done?: number; total?: number }
  /** A piece of what the project's own commands print. */
  | { type: "output"; text: string }
  /** Something that a person should read, though it changes no result. */
  | { type: "notice"; message: string };

/** Accepted by every long operation. */
export interface Operation {
  signal?: AbortSignal | undefined;
  onEvent?: ((event: ProgressEvent) => void) | undefined;
}
