import { shardFault, type Receipt } from "@truegreen/core/internal";
import { sha256 } from "../project/tree.js";
import { refuse } from "../refusal.js";
import { sorted, unique } from "./lists.js";
import { seal } from "./seal.js";

const PRECHECK_WORST_FIRST = ["failed", "skipped", "passed", "none"] as const;

/** Joins the shards of a run into the receipt that one run would have given. */
export function mergeReceipts(receipts: readonly Receipt[]): Receipt {
  const fault = shardFault(receipts, ({ scope }) => scope.shard, {
    commit: ({ base }) => base,
    tree: ({ head }) => head,
    scope: ({ scope }) => [scope.mode, scope.targets, scope.since, scope.selected],
  });
  if (fault) refuse(fault.code, fault.message, fault.hint);
  const shards = receipts.toSorted((a, b) => (a.scope.shard?.index ?? 0) - (b.scope.shard?.index ?? 0));
  const [first] = shards as [Receipt];
  const all = <Item>(part: (receipt: Receipt) => readonly Item[]) => shards.flatMap(part);

  const ran = new Set(all(({ files }) => files.ran));
  const notRun = sorted(all(({ files }) => files.notRun).filter((file) => !ran.has(file)));
  const leftOut = sorted(all(({ scope }) => scope.leftOut).filter((file) => !ran.has(file)));
  const selected = new Set(first.scope.selected.map(({ file }) => file));
  // Each shard's runner saw these and left them to another.
  const fellThrough = leftOut.filter((file) => first.scope.mode === "full" || selected.has(file));
  const ui = all((receipt) => receipt.ui ?? []);
  return seal({
    ...first,
    startedAt: sorted(all(({ startedAt }) => [startedAt]))[0] ?? first.startedAt,
    durationMs: shards.reduce((sum, { durationMs }) => sum + durationMs, 0),
    scope: { ...first.scope, shard: undefined, leftOut },
    commands: all(({ commands }) => commands),
    precheck:
      PRECHECK_WORST_FIRST.find((state) => shards.some(({ precheck }) => precheck === state)) ?? "none",
    runners: all(({ runners }) => runners),
    tests: all(({ tests }) => tests),
    failures: unique(all(({ failures }) => failures)),
    blockers: [
      ...all(({ blockers }) => blockers),
      ...fellThrough.map((file) => ({
        code: "incomplete",
        message: `No shard ran ${file}.`,
        hint: "Run every shard with the same command.",
      })),
    ],
    warnings: all(({ warnings }) => warnings),
    files: {
      ran: sorted(ran),
      notRun,
      created: unique(all(({ files }) => files.created)),
      changed: sorted(all(({ files }) => files.changed)),
    },
    output: {
      sha256: sha256(all(({ output }) => [output.sha256]).join("")),
      bytes: shards.reduce((sum, { output }) => sum + output.bytes, 0),
      excerpt: all(({ output }) => [output.excerpt]).join("\n"),
    },
    artifacts: unique(all(({ artifacts }) => artifacts)),
    ui: ui.length > 0 ? ui : undefined,
  });
}
