// A rule of your own. Its findings are gated, suppressed and baselined like any other's.
// Usage: node custom-rule.js [project]
import { createTruegreen } from "truegreen";

/** @type {import("truegreen").CustomRule} */
const noRealFiles = {
  name: "no-real-files",
  priority: "P1",
  summary: "A unit test uses the file system",
  reason: "It then depends on the machine that runs it.",
  check: ({ layer, calls }) =>
    calls
      .filter(({ module }) => layer === "unit" && /^(node:)?fs(\/promises)?$/.test(module ?? ""))
      .map(({ name, line }) => ({
        line,
        message: `\`${name}\` uses the real file system.`,
        fix: "Pass the content in, or move the test to the integration suite.",
      })),
};

const audit = await createTruegreen({ cwd: process.argv[2], rules: [noRealFiles] }).audit();
audit.match(
  ({ findings }) => findings.forEach(({ file, line, rule }) => console.log(`${file}:${line} ${rule}`)),
  ({ message }) => console.error(message),
);
