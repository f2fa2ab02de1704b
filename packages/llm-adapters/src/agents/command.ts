import type { ModelReply, ModelRequest } from "@truegreen/core/models";
import type { Surroundings } from "../configured-model.js";
import { runProgram } from "./run-program.js";

/** The user's own program: it runs in the project, reads the prompt on stdin and prints the reply. */
export const askCommand = (
  command: readonly string[],
  { system, prompt, signal }: ModelRequest,
  surroundings: Surroundings,
): Promise<ModelReply> =>
  runProgram(
    surroundings,
    { command, cwd: surroundings.root, env: surroundings.env, stdin: `${system}\n\n${prompt}\n`, signal },
    (text) => (text.trim() ? { outcome: "answered", text } : undefined),
  );
