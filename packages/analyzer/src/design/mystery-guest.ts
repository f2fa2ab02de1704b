import { SOURCE_FILE } from "@truegreen/core/project";
import { groupBy } from "@truegreen/core/text";
import type { Assertion, Call, Test } from "../model/model.js";
import { isLiteral, Origin, originsOf, someSource, textOf, type Value } from "../model/value.js";
import type { Rule } from "../rules/rule.js";
import { code, isLowLayer, libraryCalls, runningTests } from "./test-parts.js";

const READS = /^read(File|Json)(Sync)?$/;
const WRITES = /^(write|append|copy|cp|mkd|output)/;
/** A test of a compiler or of a manifest reads its subject, not its data. */
const NOT_DATA = /(package\.json|\.[cm]?[jt]sx?)(["'`]|$)/;
const EXACT = /^(toBe|to\w*Equal|\w*[eE]qual|toHaveLength)$/;

const readsData = ({ target, name, site, args }: Call) =>
  target === "library" && READS.test(name) && !NOT_DATA.test(site.getText() + (textOf(args[0]) ?? ""));

const comesFrom = (value: Value, read: Call) => someSource(value, ({ call }) => call === read);

const isInput = (test: Test, read: Call) =>
  test.calls.some(
    ({ target, module = "", args }) =>
      target === "production" && SOURCE_FILE.test(module) && args.some((arg) => comesFrom(arg, read)),
  );

/** A bound, a zero or a boolean may hold of any file. An exact value can only come from this one. */
const expectsItsContent = ({ actual, expected, matcher, negated }: Assertion, read: Call) =>
  actual !== undefined &&
  EXACT.test(matcher) &&
  !negated &&
  expected.some((value) => isLiteral(value) && value.thing.literal && value.thing.literal !== true) &&
  (originsOf(actual) & Origin.production) !== 0 &&
  comesFrom(actual, read);

export const mysteryGuest: Rule = function* (file) {
  if (!/\bread(File|Json)/.test(file.source.text)) return;
  const guests = runningTests(file)
    .filter((test) => isLowLayer(test) && !libraryCalls(test).some(({ name }) => WRITES.test(name)))
    .flatMap((test) =>
      [...file.loadCalls, ...test.calls]
        .filter((read) => readsData(read) && isInput(test, read))
        .filter((read) => test.assertions.some((assertion) => expectsItsContent(assertion, read)))
        .map(({ site }) => ({ site, test })),
    );
  for (const [site, group] of groupBy(guests, (guest) => guest.site)) {
    yield {
      at: site,
      message: `The expected values depend on what ${code(site, 80)} reads, which the test does not show.`,
      fix: "Write the few lines of input that matter in the test itself.",
      tests: group.map(({ test }) => test),
    };
  }
};
