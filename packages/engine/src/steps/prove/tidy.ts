import type { Proof } from "@truegreen/core/proof";
import { byPlace } from "@truegreen/core/text";
import type { Secrets } from "../../project/secrets/secrets.js";

/** Other steps match on these, so a password that happens to be a file's name must not change them. */
const IDENTIFIERS = new Set(["file", "head", "since", "id", "kind", "verdict", "status", "cause", "walls"]);

/** Puts the lists in order, and takes secrets, other values of the environment and the sandbox's path out of it. */
export function tidy(secrets: Secrets, proof: Proof): Proof {
  const said = (text: string) => secrets.maskEnvironment(text);
  const withMessage = <Item extends { message: string }>(item: Item) => ({
    ...item,
    message: said(item.message),
  });
  const safe: Proof = {
    ...proof,
    tests: proof.tests.map((test) => ({ ...test, witness: test.witness && withMessage(test.witness) })),
    functions: proof.functions.map((one) => ({
      ...one,
      calls: one.calls.filter((call) => isShareable(call, secrets)),
    })),
    mutants: proof.mutants.map((mutant) => ({
      ...mutant,
      killedBy: mutant.killedBy.map(withMessage),
      difference:
        mutant.difference && isShareable(mutant.difference, secrets) ? mutant.difference : undefined,
    })),
    replays: proof.replays?.map(withMessage),
  };
  const cleaned = JSON.parse(
    JSON.stringify(secrets.maskAll(safe, IDENTIFIERS), (_, value: unknown) =>
      typeof value === "string" ? withRealPaths(value) : value,
    ),
  ) as Proof;
  const { tests, functions, mutants, unexecutedAssertions, unfinished } = cleaned;
  for (const list of [tests, functions, mutants, unexecutedAssertions, unfinished]) list.sort(byPlace);
  return cleaned;
}

/** A recorded call that holds a value of the environment is dropped: with a mask in it, it would be untrue. */
export function isShareable(call: object, secrets: Secrets): boolean {
  const text = JSON.stringify(call);
  return secrets.maskEnvironment(text) === text;
}

const withRealPaths = (text: string) =>
  text.includes("/truegreen-")
    ? text.replace(/(?:file:\/\/)?\/[^\s'"(]*truegreen-\w{6}\/(copy\/|home\b|tmp\b)/g, (_, folder: string) =>
        folder === "copy/" ? "/" : folder === "home" ? "$HOME" : "$TMPDIR",
      )
    : text;
