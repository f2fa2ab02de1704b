// A gate of your own: no hollow test anywhere, and nothing weak or skipped under payments/.
// Usage: node custom-gate.js [project]
import { createTruegreen } from "truegreen";

const result = await createTruegreen({ cwd: process.argv[2] }).audit();
if (result.isErr()) {
  console.error(`${result.error.message} ${result.error.hint}`);
  process.exit(2);
}

const { files, problems } = result.value;
const isAllowed = (file, { verdict }) =>
  file.startsWith("payments/") ? verdict === "sound" : verdict !== "hollow";
const objections = [
  // A file that could not be read is never clean.
  ...problems.map(({ file, cause }) => `${file}: ${cause}`),
  ...files.flatMap(({ file, tests }) =>
    tests.filter((test) => !isAllowed(file, test)).map(({ line, verdict }) => `${file}:${line}: ${verdict}`),
  ),
];

console.log(objections.join("\n") || "The gate is open.");
process.exitCode = objections.length > 0 ? 1 : 0;
