import type { ChangedText, Comparison } from "@truegreen/core/diff";
import { reachableFrom } from "@truegreen/core/project";
import { memoize, once } from "es-toolkit";
import { importsOf } from "../changes/imports.js";
import { Bridge } from "./bridge.js";
import { changedFunctions, changedNodes } from "./changed-nodes.js";
import { outline } from "./outline.js";
import { differencesOf, partsOf } from "./parts.js";
import { Fingerprints } from "./fingerprints.js";
import { suspectsAmong } from "./suspects.js";
import { Versions } from "./versions.js";

export function compare(root: string, files: readonly string[], changes: readonly ChangedText[]): Comparison {
  const versions = new Versions(root, files, changes);
  const prints = new Fingerprints();
  const bridges = {
    old: once(() => new Bridge(versions, "old")),
    new: once(() => new Bridge(versions, "new")),
  };
  const differences = once(() => differencesOf(versions, prints));
  const changed = once(() => changedNodes(differences(), prints));
  const needs = memoize((file: string) => {
    const { files: loaded, mentioned } = importsOf(versions.trees.new, file);
    return [...loaded, ...mentioned];
  });
  return {
    outline: (version, file) => outline(versions.trees[version], file, bridges[version](), version === "old"),
    reach: memoize((file: string) => reachableFrom([file], needs)),
    parts: once(() => partsOf(versions, differences())),
    functions: once(() => changedFunctions(changed(), versions)),
    suspects: once(() => suspectsAmong(changed())),
    bridge: (tests, code) => bridges[tests]().textsFor(code),
  };
}
