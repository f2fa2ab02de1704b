import { pathToFileURL } from "node:url";
import { isSelected, shuffled, type EventLog, type Session } from "@truegreen/runner-kit";

type Test = { path: string };
type SequencerClass = new (...args: unknown[]) => { sort(tests: Test[]): Test[] | Promise<Test[]> };

/**
 * The project's sequencer, narrowed to the session's files. Jest reads file arguments as patterns,
 * and they would add to those in the project's script.
 */
export async function sequencerClass(own: string, session: Session, log: EventLog): Promise<SequencerClass> {
  const loaded = (await import(pathToFileURL(own).href)) as {
    default: SequencerClass & { default?: SequencerClass };
  };
  return class extends (loaded.default.default ?? loaded.default) {
    override async sort(found: Test[]): Promise<Test[]> {
      const tests = await super.sort(found.filter(({ path }) => isSelected(session, path)));
      const leftOut = found.map(({ path }) => path).filter((path) => !isSelected(session, path));
      log({ type: "plan", files: tests.map(({ path }) => path), leftOut });
      // With nothing to run, Jest starts no reporter.
      if (tests.length === 0) log({ type: "end" });
      return session.seed === undefined ? tests : shuffled(tests, session.seed);
    }
  };
}
