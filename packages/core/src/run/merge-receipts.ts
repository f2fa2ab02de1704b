import { err, ok, type Result } from "neverthrow";
import type { TruegreenError } from "../contract/errors.js";
import { joinSourceDigests, shardFault } from "../contract/shards.js";
import { isWithin } from "../project/paths.js";
import { sorted, unique, unlessEmpty } from "../text/lists.js";
import type { Blocker, Receipt, Scope } from "./receipt.js";
import { seal, type Hasher } from "./seal.js";

const PRECHECK_WORST_FIRST = ["failed", "skipped", "passed", "none"] as const;

/** Joins the shards of a run into the receipt that one run would have given. */
export function mergeReceipts(receipts: readonly Receipt[], sha256: Hasher): Result<Receipt, TruegreenError> {
  const fault = shardFault(receipts, ({ scope }) => scope.shard, {
    commit: ({ base }) => base,
    tree: ({ head, storedHead }) => storedHead ?? head,
    // The mode may differ: a caller's command narrows only the shards whose files it leaves out.
    scope: ({ scope }) => [scope.targets, scope.since, scope.selected],
  });
  if (fault) return err(fault);
  const shards = receipts.toSorted((a, b) => (a.scope.shard?.index ?? 0) - (b.scope.shard?.index ?? 0));
  const [first] = shards as [Receipt];
  const all = <Item>(part: (receipt: Receipt) => readonly Item[]) => shards.flatMap(part);

  const ran = new Set(all(({ files }) => files.ran));
  const notRun = sorted(all(({ files }) => files.notRun).filter((file) => !ran.has(file)));
  const leftOut = sorted(all(({ scope }) => scope.leftOut).filter((file) => !ran.has(file)));
  const { scope } = shards.find((shard) => shard.scope.mode === "targets") ?? first;
  const draft = {
    ...first,
    startedAt: sorted(all(({ startedAt }) => [startedAt]))[0] ?? first.startedAt,
    durationMs: shards.reduce((sum, { durationMs }) => sum + durationMs, 0),
    scope: { ...scope, shard: undefined, leftOut },
    commands: all(({ commands }) => commands),
    precheck:
      PRECHECK_WORST_FIRST.find((state) => shards.some(({ precheck }) => precheck === state)) ?? "none",
    runners: all(({ runners }) => runners),
    tests: all(({ tests }) => tests),
    failures: unique(all(({ failures }) => failures)),
    blockers: [...all(({ blockers }) => blockers), ...gaps(shards, scope, ran)],
    warnings: all(({ warnings }) => warnings),
    files: {
      ran: sorted(ran),
      notRun,
      empty: unlessEmpty(sorted(all(({ files }) => files.empty ?? []))),
      elsewhere: unlessEmpty(
        sorted(all(({ files }) => files.elsewhere ?? []).filter((file) => !ran.has(file))),
      ),
      created: unique(all(({ files }) => files.created)),
      changed: sorted(all(({ files }) => files.changed)),
    },
    output: {
      sha256: sha256(all(({ output }) => [output.sha256]).join("")),
      bytes: shards.reduce((sum, { output }) => sum + output.bytes, 0),
      excerpt: all(({ output }) => [output.excerpt]).join("\n"),
    },
    sourceDigests: joinSourceDigests(shards),
    artifacts: unique(all(({ artifacts }) => artifacts)),
    inputs: unlessEmpty(unique(all(({ inputs = [] }) => inputs))),
    ui: unlessEmpty(all(({ ui = [] }) => ui)),
  };
  return ok(seal(draft, sha256));
}

/** What no shard could know by itself: the files and named folders that every one of them left out. */
function gaps(shards: readonly Receipt[], { targets, selected }: Scope, ran: ReadonlySet<string>): Blocker[] {
  const chosen = selected.map(({ file }) => file);
  const isWanted = (file: string) => targets.length + chosen.length === 0 || chosen.includes(file);
  // A shard's runner saw these and left them to another.
  const passedOn = shards.flatMap(({ scope, files }) =>
    scope.leftOut.filter((file) => !files.notRun.includes(file) && !files.elsewhere?.includes(file)),
  );
  const lost = sorted(passedOn).filter((file) => !ran.has(file) && isWanted(file));
  const holds = (files: Iterable<string>, target: string) =>
    [...files].some((file) => isWithin(file, target));
  const idle = targets.filter((target) => holds(chosen, target) && !holds([...ran, ...lost], target));
  return [...lost, ...idle].map((target) => ({
    code: "incomplete",
    message: `No shard ran ${target}.`,
    hint: "Run every shard with one command, which must take that in.",
  }));
}
