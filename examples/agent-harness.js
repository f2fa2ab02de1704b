// Lets an agent work until its change earns its green, and tells it each time why it has not.
// Usage: node agent-harness.js <task> <agent command…>. The agent reads its prompt on stdin.
import { execFileSync } from "node:child_process";
import { createTruegreen, render } from "truegreen";

const [task, agent, ...args] = process.argv.slice(2);
const truegreen = createTruegreen();
// Taken before the agent starts, so that its own commits are judged too.
const since = execFileSync("git", ["rev-parse", "HEAD"], { encoding: "utf8" }).trim();

let prompt = task;
for (let turn = 1; turn <= 3; turn++) {
  execFileSync(agent, args, { input: prompt, stdio: ["pipe", "inherit", "inherit"] });

  const result = await truegreen.diff({ since });
  if (result.isErr()) {
    console.error(`${result.error.message} ${result.error.hint}`);
    process.exit(2);
  }
  const { status, reason, findings, receipt } = result.value;
  console.log(`Turn ${turn}: ${status}. ${reason}`);
  if (status !== "FAIL") {
    // Warnings are for a person to read, and so is a change that could not be judged.
    if (status !== "PASS") console.log((await render(result.value, "markdown"))._unsafeUnwrap());
    process.exit(status === "BLOCKED" ? 2 : 0);
  }

  const faults = [
    ...(receipt?.failures ?? []).map(({ message }) => message),
    ...findings.filter(({ level }) => level === "failure").map(({ message, fix }) => `${message} ${fix}`),
  ];
  prompt = [task, "Your change was refused:", ...faults].join("\n");
}
process.exit(1);
