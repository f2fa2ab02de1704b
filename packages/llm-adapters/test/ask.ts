import { configSchema } from "@truegreen/core/config";
import type { Model } from "@truegreen/core/models";
import { opinionSchema, parseReviewReply } from "@truegreen/core/review";
import { createProject } from "../../../test/support/project.js";
import { runProcess } from "../../engine/src/execution/run-process.js";
import { consult } from "../../engine/src/models/consult.js";
import { withScratch } from "../../engine/src/project/scratch.js";
import { Secrets } from "../../engine/src/project/secrets/secrets.js";

export const PASS = '{"verdict":"PASS","concerns":[]}';
export const KEY = "made-up-key-for-a-test";

/** Asks a model for a verdict in the way that the quorum does. */
export async function askForVerdict(model: Model, text = "test('adds', () => {});") {
  const { root } = createProject({});
  const consultant = consult(
    {
      root,
      outDir: `${root}/out`,
      config: configSchema.parse({}),
      cache: false,
      env: {},
      secrets: new Secrets(root, []),
    },
    model,
  );
  const material = [{ title: "a.test.js", text }];
  const question = { instructions: "Review this.", material, schema: opinionSchema, read: parseReviewReply };
  return { ...(await consultant.ask(question)), usage: consultant.calls[0].usage };
}

export const PROCESSES = { runProcess, withScratch };
