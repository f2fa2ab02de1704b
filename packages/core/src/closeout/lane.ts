const LANES = ["Direct", "Standard", "Critical"] as const;
export type Lane = (typeof LANES)[number];

/** What a task stores about how much assurance it needs. */
export interface TaskPolicy {
  workflow_policy?: { planning_depth?: string | undefined; assurance_level?: string | undefined };
  /** Legacy: Light, Standard or Deep. Read only where nothing else is stored. */
  execution_tier?: string | undefined;
  /** The lane that the task has had so far. */
  lane?: Lane | undefined;
}

/** A stored `strict` must not fall to a lower lane for its spelling. */
export const isWord = (stored: string | undefined, word: string): boolean =>
  stored?.trim().toLowerCase() === word;

/** A task's lane, from its stored policy alone. It is never lower than the one that the task has had. */
export function laneOf({
  workflow_policy: policy = {},
  execution_tier: tier,
  lane = "Direct",
}: TaskPolicy): Lane {
  const { planning_depth: depth, assurance_level: assurance } = policy;
  const isLegacy = depth === undefined && assurance === undefined;
  const isCritical = isLegacy ? isWord(tier, "deep") : isWord(assurance, "strict");
  const isDirect = isLegacy ? isWord(tier, "light") : isWord(depth, "none") && isWord(assurance, "routine");
  const stored = isCritical ? "Critical" : isDirect ? "Direct" : "Standard";
  return LANES.indexOf(stored) >= LANES.indexOf(lane) ? stored : lane;
}
