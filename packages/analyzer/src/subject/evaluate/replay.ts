import { libraryOf } from "../../libraries/vocabulary.js";
import type { Realm, Step } from "./realm.js";
import { showValue } from "./show-value.js";
import { standInFramework, type Callback, type Job } from "./stand-in-framework.js";

/** What one test file does to the production code, as far as the realm can follow it. */
export interface Replay {
  readonly taken: ReadonlySet<number>;
  /** The file's code without the tests that ran to their end. Undefined where all did. */
  readonly unfollowed: string | undefined;
  /** By function name: the arguments that the tests gave it, as source. */
  readonly calls: ReadonlyMap<string, readonly (readonly string[])[]>;
}

const MOST_CALLS = 40;

/** Follows a test file through the realm. Its assertions are not judged: the real runner does that. */
export function replay(
  realm: Realm,
  file: string,
  code: string,
  isTestCode: (file: string) => boolean,
): Replay {
  const taken = new Set<number>();
  const calls = new Map<string, string[][]>();
  const queue: Job[] = [];
  const framework = standInFramework(realm, queue);
  Object.assign(realm.context, framework);

  const recording = (name: string, value: unknown) => {
    if (typeof value !== "function") return value;
    const apply = (target: Callback, self: unknown, args: unknown[]) => {
      const known = calls.get(name) ?? [];
      const shown = known.length < MOST_CALLS ? args.map(showValue) : [undefined];
      if (shown.every((arg) => arg && !arg.like))
        calls.set(name, [...known, shown.map((arg) => arg?.text ?? "")]);
      return Reflect.apply(target, self, args);
    };
    return new Proxy(value as Callback, { apply });
  };
  realm.provide = (specifier, from, load) => {
    const library = libraryOf(specifier);
    if (library?.framework && !library.drivesBrowser)
      return Object.assign(framework.test, framework, { default: framework.test });
    if (library?.equality) return framework.expect;
    const exports = load();
    if (!isTestCode(from) || typeof exports !== "object" || exports === null) return exports;
    return new Proxy({ ...exports }, { get: (_, key) => recording(String(key), Reflect.get(exports, key)) });
  };

  const followed = new Set<Job>();
  queue.push({ callbacks: [() => realm.load(file, isTestCode)] });
  // Loading the file adds to the queue while it is being walked.
  function* steps(): Generator<Step> {
    for (const job of queue) {
      let sound = 0;
      realm.isSpoilt = false;
      for (const [turn, callback] of job.callbacks.entries()) {
        if (sound < turn) break;
        yield {
          run() {
            realm.probes.start();
            return callback(framework.expect);
          },
          began: () => undefined,
          ended(outcome) {
            if (!("error" in outcome) && !realm.isSpoilt) sound++;
            for (const id of realm.probes.taken) taken.add(id);
          },
        };
      }
      if (sound === job.callbacks.length) followed.add(job);
      else if (!job.body) return;
    }
  }
  realm.run(steps());

  const lost = queue.filter((job) => !followed.has(job));
  if (lost.length === 0 && queue.length > 1 && !realm.hasHoles)
    return { taken, calls, unfollowed: undefined };
  const sourceOf = (jobs: readonly Job[]) => new Set(jobs.flatMap(({ body }) => (body ? String(body) : [])));
  const open = sourceOf(lost);
  const done = [...sourceOf([...followed])].filter((body) => !open.has(body));
  return { taken, calls, unfollowed: done.reduce((rest, body) => rest.replace(body, ""), code) };
}
