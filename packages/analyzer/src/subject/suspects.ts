import type { Gap, SubjectRequest } from "@truegreen/core/advisory";
import type { Declared } from "./declarations.js";
import type { Replay } from "./evaluate/replay.js";
import type { Module, Modules } from "./modules.js";
import { mayRun, namesIn } from "./name-graph.js";
import { thrownMessage } from "./readings.js";
import type { Path } from "./sites.js";
import { hasSmallBound, unmentionedIn } from "./unmentioned.js";

export interface Suspect {
  readonly path: Path;
  readonly basis: Gap["basis"];
}

/** The paths of a module that no test takes. A path of which nothing is known is left out. */
export function untakenPaths(modules: Modules, { file }: Module, proof: SubjectRequest["proof"]): Suspect[] {
  const replays = [...modules.replaysOf(file)];
  const isTaken = (id: number) => replays.some(([, replay]) => replay?.taken.has(id));
  const isFollowed = replays.some(([, replay]) => replay?.taken.size);
  const ownTests = modules.reach.directTestsOf(file);
  const all = unfollowedIn(modules, replays);
  const own = unfollowedIn(
    modules,
    replays.filter(([test]) => ownTests.includes(test)),
  );
  const isUnmentioned = unmentionedIn(all.texts, all.modules.map(modules.reach.text));
  const judged = proof?.functions.filter((entry) => entry.file === file) ?? [];
  const verdictOn = ({ line, endLine }: Declared) =>
    judged.find((entry) => entry.endLine === endLine && entry.line <= line + 1)?.verdict;

  function basisOf(path: Path): Gap["basis"] | undefined {
    const verdict = verdictOn(path.owner);
    if (verdict === "uncovered" || (verdict === "pseudo-tested" && path.kind === "function")) return "proof";
    if (isTaken(path.id) || (verdict === "tested" && path.kind === "function")) return undefined;
    if (!all.live.has(path.owner.ownName)) return isFollowed ? "replay" : "unreached";
    if (isUnmentioned(path)) return "unmentioned";
    // A distant test is likely to run a function, and unlikely to stand exactly on its boundary or make it fail.
    const isNarrow = path.kind === "boundary" ? !hasSmallBound(path) : thrownMessage(path) !== undefined;
    const { ownName } = path.owner;
    // A test that names the function is one of its own, even if it imports it through a barrel.
    const isDistant = !own.live.has(ownName) && !all.roots.some((names) => names.has(ownName));
    return isNarrow && ownTests.length > 0 && isDistant ? "own-tests" : undefined;
  }

  return (modules.probed(file)?.paths ?? []).flatMap((path) => {
    const basis = basisOf(path);
    return basis ? [{ path, basis }] : [];
  });
}

/** The test code that could not be followed, the names that it holds, the modules that it leads to, and the functions that it may run. */
function unfollowedIn({ reach, words, mentions }: Modules, replays: readonly [string, Replay | undefined][]) {
  const open = replays.filter(([, replay]) => !replay || replay.unfollowed !== undefined);
  const tests = open.map(([test]) => test);
  const helpers = reach.withHelpers(tests).filter((helper) => !tests.includes(helper));
  const roots = open.map(([test, replay]) => (replay?.unfollowed ? namesIn(replay.unfollowed) : words(test)));
  const modules = reach.reachedBy(tests);
  return {
    modules,
    roots,
    texts: [
      ...open.map(([test, replay]) => replay?.unfollowed ?? reach.text(test)),
      ...helpers.map(reach.text),
    ],
    live: mayRun(
      [...roots, ...helpers.map(words)],
      modules.flatMap((module) => mentions(module) ?? []),
    ),
  };
}
