import { configSchema, opinionSchema, parseReviewReply, type Model } from "@truegreen/core/internal";
import { createProject } from "../../../test/support/project.js";
import { consult } from "../../engine/src/review/consult.js";
import { Secrets } from "../../engine/src/secrets/secrets.js";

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
      secrets: new Secrets(root, []),
    },
    model,
  );
  const material = [{ title: "a.test.js", text }];
  const question = { instructions: "Review this.", material, schema: opinionSchema, read: parseReviewReply };
  return { ...(await consultant.ask(question)), usage: consultant.calls[0].usage };
}
