import type { TruegreenError } from "@truegreen/core";
import { ResultAsync } from "neverthrow";

/** Ends a step that cannot judge. `attempt` turns it into an `Err`. */
export function refuse(code: string, message: string, hint: string): never {
  throw Object.assign(new Error(message), { code, hint });
}

/** The edge of the engine: whatever a step or a port throws leaves as an `Err`. */
export function attempt<T>(work: () => Promise<T>, signal?: AbortSignal): ResultAsync<T, TruegreenError> {
  return ResultAsync.fromThrowable(work, (thrown): TruegreenError => {
    if (signal?.aborted)
      return { code: "aborted", message: "Interrupted.", hint: "Run it again for a result." };
    const { code, hint, syscall } = Object(thrown) as Record<string, unknown>;
    const message = messageOf(thrown);
    if (typeof code === "string" && typeof hint === "string") return { code, message, hint };
    if (syscall) return { code: "io", message, hint: "Check that the path exists and that you may use it." };
    return {
      code: "internal",
      message,
      hint: "This is a bug in truegreen or in an adapter. Please report it.",
    };
  })();
}

export function messageOf(thrown: unknown): string {
  const { message } = Object(thrown) as { message?: unknown };
  return typeof message === "string" ? message : String(thrown);
}
