export interface ProcessRequest {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  /** What it reads. Default: nothing. */
  stdin?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Receives stdout and stderr as they come. */
  onOutput?: (chunk: Uint8Array, stream: "stdout" | "stderr") => void;
}

export interface ProcessOutcome {
  /** Null where the process was killed or never started. */
  exit: number | null;
  killedBy?: string;
  timedOut: boolean;
  /** Why the program could not be started. */
  startError?: string;
  durationMs: number;
}
