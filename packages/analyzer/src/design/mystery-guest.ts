import { SOURCE_FILE } from "@truegreen/core/internal";
import type { Rule } from "../rules/rule.js";
import { isLiteral, Origin, originsOf, someSource, textOf } from "../trace/value.js";
import { code, groupBy, isLowLayer, libraryCalls, runningTests } from "./test-parts.js";

const READS = /^read(File|Json)(Sync)?$/;
const WRITES = /^(write|append|copy|cp|mkd|output)/;
/** A test of a compiler or of a manifest reads its subject, not its data. */
const NOT_DATA = /(package\.json|\.[cm]?[jt]sx?)(["'`]|$)/;

export const mysteryGuest: Rule = function* (file) {
  if (!/\bread(File|Json)/.test(file.source.text)) return;
  const guests = runningTests(file)
    .filter((test) => isLowLayer(test) && !libraryCalls(test).some(({ name }) => WRITES.test(name)))
    .flatMap((test) =>
      [...file.loadCalls, ...test.calls]
        .filter(
          ({ target, name, site, args }) =>
            target === "library" &&
            READS.test(name) &&
            !NOT_DATA.test(site.getText() + (textOf(args[0]) ?? "")),
        )
        // The file is an input where production code is given its content.
        .filter((read) =>
          test.calls.some(
            ({ target, module = "", args }) =>
              target === "production" &&
              SOURCE_FILE.test(module) &&
              args.some((arg) => someSource(arg, ({ call }) => call === read)),
          ),
        )
        .filter(() =>
          test.assertions.some(
            ({ actual, expected }) =>
              actual &&
              originsOf(actual) & Origin.production &&
              expected.some((value) => isLiteral(value) && typeof value.thing.literal !== "boolean"),
          ),
        )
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
