import type { ErrorCode, TruegreenError } from "@truegreen/core/contract";
import { messageOf } from "@truegreen/core/text";
import { ResultAsync, type Result } from "neverthrow";

/** Ends a step that cannot judge. `attempt` turns it into an `Err`. */
export function refuse(code: ErrorCode, message: string, hint: string): never {
  throw Object.assign(new Error(message), { code, hint });
}

/** The edge of the engine: whatever a step or a port throws leaves as an `Err`. */
export function attempt<T>(work: () => Promise<T>, signal?: AbortSignal): ResultAsync<T, TruegreenError> {
  return ResultAsync.fromThrowable(work, (thrown): TruegreenError => {
    if (signal?.aborted)
      return { code: "aborted", message: "Interrupted.", hint: "Run it again for a result." };
    const { code, hint, syscall } = Object(thrown) as Record<string, unknown>;
    const message = messageOf(thrown);
    if (typeof code === "string" && typeof hint === "string")
      return { code: code as ErrorCode, message, hint };
    if (syscall) return { code: "io", message, hint: "Check that the path exists and that you may use it." };
    return {
      code: "internal",
      message,
      hint: "This is a bug in truegreen or in an adapter. Please report it.",
    };
  })();
}

/** The value of one of core's results. Its error ends the step. */
export const orRefuse = <Value>(result: Result<Value, TruegreenError>): Value =>
  result.match(
    (value) => value,
    ({ code, message, hint }) => refuse(code, message, hint),
  );

/** Refuses an option that names none of the things that there are. */
export function checkName(what: string, name: string, known: readonly string[]): void {
  if (!known.includes(name))
    refuse("bad-option", `There is no ${what} named "${name}".`, `Use one of: ${known.join(", ")}.`);
}
