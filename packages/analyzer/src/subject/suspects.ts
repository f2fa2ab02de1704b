import type { Gap, SubjectRequest } from "@truegreen/core";
import type { Declared } from "./declarations.js";
import { mayRun, namesIn } from "./name-graph.js";
import type { Path } from "./sites.js";
import { unmentionedIn } from "./unmentioned.js";
import type { Module, Workbench } from "./workbench.js";

export interface Suspect {
  readonly path: Path;
  readonly basis: Gap["basis"];
}

/** The paths of a module that no test takes. A path of which that is not known is left out. */
export function untakenPaths(bench: Workbench, { file }: Module, proof: SubjectRequest["proof"]): Suspect[] {
  const { reach } = bench;
  const replays = [...bench.replaysOf(file)];
  const isTaken = (id: number) => replays.some(([, replay]) => replay?.taken.has(id));
  const open = replays.filter(([, replay]) => !replay || replay.unfollowed !== undefined);
  const tests = open.map(([test]) => test);
  const helpers = reach.withHelpers(tests).filter((helper) => !tests.includes(helper));
  const roots = [
    ...open.map(([test, replay]) => (replay?.unfollowed ? namesIn(replay.unfollowed) : bench.words(test))),
    ...helpers.map(bench.words),
  ];
  const callers = reach.reachedBy(tests);
  const live = mayRun(
    roots,
    callers.flatMap((other) => bench.mentions(other) ?? []),
  );
  const texts = [
    ...open.map(([test, replay]) => replay?.unfollowed ?? reach.text(test)),
    ...helpers.map((helper) => reach.text(helper)),
  ];
  const isUnmentioned = unmentionedIn(
    texts,
    callers.map((other) => reach.text(other)),
  );
  const judged = proof?.functions.filter((entry) => entry.file === file) ?? [];
  const verdictOn = ({ line, endLine }: Declared) =>
    judged.find((entry) => entry.endLine === endLine && entry.line <= line + 1)?.verdict;

  function basisOf(path: Path): Gap["basis"] | undefined {
    const verdict = verdictOn(path.owner);
    if (verdict === "uncovered" || (verdict === "pseudo-tested" && path.kind === "function")) return "proof";
    if (isTaken(path.id) || (verdict === "tested" && path.kind === "function")) return undefined;
    if (!live.has(path.owner.ownName))
      return replays.some(([, replay]) => replay?.taken.size) ? "replay" : "unreached";
    return isUnmentioned(path) ? "unmentioned" : undefined;
  }

  return (bench.probed(file)?.paths ?? []).flatMap((path) => {
    const basis = basisOf(path);
    return basis ? [{ path, basis }] : [];
  });
}
