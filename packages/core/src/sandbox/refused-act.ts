/** Something that code in the sandbox tried, and was not let do. */
export interface RefusedAct {
  act: "change" | "start" | "load" | "signal" | "connect";
  /** The path, program, package, process or address. */
  target: string;
}

/** Names the file to which a process appends its refused acts: as a variable for children, and as a key on `process`. */
export const REFUSED_ACTS_LOG = "TRUEGREEN_REFUSED_ACTS";

const WITHOUT_WALL = "Install bubblewrap, or, if it can harm nothing, name it under `sandbox.programs`.";

const WORDING: Record<RefusedAct["act"], [deed: string, hint: string]> = {
  change: ["change", "If what lies there may be lost, name its folder under `sandbox.folders`."],
  start: ["start", WITHOUT_WALL],
  load: ["load the native addon of", WITHOUT_WALL],
  signal: ["signal process", "No setting allows a signal to a process that the tests did not start."],
  connect: ["connect to", "If that service's data may be lost, name it under `sandbox.services`."],
};

/** The act and its target, and the setting that would allow it. */
export function describeRefusedAct({ act, target }: RefusedAct): { message: string; hint: string } {
  const [deed, hint] = WORDING[act];
  return { message: `The sandbox refused to ${deed} ${target}.`, hint };
}
