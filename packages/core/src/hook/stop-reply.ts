import type { Concern } from "./concerns.js";
import type { HookEvent } from "./event.js";
import { canTellUser, tellAgent, tellUser, type HookReply } from "./reply.js";
import { decideStop, type Objection, type StopFacts } from "./stop.js";

export interface StopEvidence extends Pick<StopFacts, "covers" | "answers" | "now"> {
  concerns: readonly Concern[];
  /** The digest of a file's content; for `.`, of all the changed code. */
  digestOf: (file: string) => string;
  /** What to run for fresh evidence, and where. */
  command: string;
  root: string;
}

/** The reply to a stop, and what the next stop must know of it. */
export function replyToStop(
  event: HookEvent & { type: "stop" },
  { concerns, digestOf, command, root, ...facts }: StopEvidence,
): { reply: HookReply } & Omit<ReturnType<typeof decideStop>, "action"> {
  const remarks = concerns.filter(({ kind }) => !kind).flatMap(({ lines }) => lines);
  const objecting = concerns.flatMap(({ kind, file = ".", lines }) => (kind ? [{ kind, file, lines }] : []));
  const reasons = objecting.flatMap(({ lines }) => lines);
  // Where the person sees only what the agent is sent, the agent is asked to pass the remarks on.
  const relayed = canTellUser(event) || remarks.length === 0 ? [] : [...remarks, "Tell your user of these."];
  const raised: Omit<Objection, "digest">[] =
    objecting.length === 0 && relayed.length > 0 ? [{ kind: "relay", file: "." }] : objecting;

  // The same code is objected to anew once there is something else to say of it.
  const kinds = raised.filter(({ file }) => file === ".").map(({ kind }) => kind);
  const objections = raised.map(({ kind, file }) => {
    return { kind, file, digest: [digestOf(file), ...(file === "." ? kinds : [])].join(" ") };
  });
  const { action, ...memory } = decideStop({ ...facts, objections, isRetry: event.isRetry });
  if (concerns.length === 0) return { ...memory, reply: {} };

  const heading = `truegreen: this work ${objecting.length > 0 ? "is not verified." : "passes, with remarks."}`;
  const next = nextStep(objecting, `\`${command}\` in ${root}`);
  const reply =
    action === "block"
      ? tellAgent(event, [heading, ...reasons, ...relayed, next].join("\n"))
      : tellUser(event, [heading, ...reasons, ...remarks].join("\n"));
  return { ...memory, reply };
}

function nextStep(objecting: readonly Concern[], run: string): string {
  if (objecting.length === 0) return "Change nothing.";
  if (objecting.every(({ kind }) => kind === "diff" || kind === "receipt")) {
    return `Run ${run}, and report its status as it is.`;
  }
  return (
    `Fix the cause, and run ${run}. If you removed, skipped or weakened a test, restore it. ` +
    "If you cannot, or a test itself is wrong, tell your user why. Only your user may accept a finding."
  );
}
