import { stemOf } from "@truegreen/core/project";
import { IO_MODULE } from "../libraries/resources.js";
import type { Rule } from "../rules/rule.js";
import type { SourceTree } from "../source/source-tree.js";
import { importsIn, listed } from "./test-parts.js";
import { ownDoubles } from "./waivers.js";

const CLAIMS = {
  B1: {
    says: "holds a socket, file, database or process",
    code: /\b(fetch|WebSocket|XMLHttpRequest|EventSource|Worker|indexedDB|localStorage|sessionStorage|Deno|Bun)\b|process\.(std|exit|kill)/,
    modules: IO_MODULE,
  },
  B2: {
    says: "reads the clock, randomness or the environment",
    code: /Date\.now|new Date\b(?!\([^)])|Math\.random|\b(performance|crypto|process|navigator|window)\.|import\.meta\.env|set(Timeout|Interval)/,
    modules: /^(node:)?(crypto|os|process|perf_hooks|timers)(\/|$)/,
  },
};

const MOST_MODULES = 200;
/** With more, one double above them all is the simpler choice. */
const MOST_LEAVES = 3;
/** Nearly all code writes to a log, and nobody doubles it for that reason. */
const isLogger = (file: string) => /^log(ger|ging)?$/i.test(stemOf(file));

/** The first modules, from the collaborator down, of which the claim is true. */
function findLeaves(tree: SourceTree, collaborator: string, claim: (typeof CLAIMS)["B1"]) {
  const modules = new Set([collaborator]);
  const leaves: string[] = [];
  let isOpen = false;
  for (const file of modules) {
    const text = tree.optionalText(file)?.replace(/^[ \t]*(\/\*[^]*?\*\/|\/\/.*|import type .*)/gm, "");
    const imports = importsIn(text ?? "").map(({ specifier }) => ({
      specifier,
      found: tree.resolve(specifier, file),
    }));
    const holds = imports.some(
      ({ specifier, found }) => found.kind !== "file" && claim.modules.test(specifier),
    );
    if (holds || claim.code.test(text ?? "") || isLogger(file)) {
      leaves.push(file);
      continue;
    }
    // A package may hold anything, and so may a client that the code is handed and awaits.
    const awaitsUnknown = /\bawait\b|\.then\(|\.query\(/.test(text ?? "") && imports.length === 0;
    isOpen ||=
      text === undefined ||
      awaitsUnknown ||
      imports.some(({ found }) => found.kind === "package" || found.kind === "unresolved");
    for (const { found } of imports)
      if (found.kind === "file" && !isLogger(found.file)) modules.add(found.file);
    if (modules.size > MOST_MODULES) return { leaves, isOpen: true };
  }
  return { leaves, isOpen: isOpen || leaves.length > MOST_LEAVES };
}

export const falseWaiver: Rule = function* (file, { design }) {
  if ((design?.ownCodeDoubles ?? "waiver") !== "waiver" || !/double-waiver/i.test(file.source.text)) return;
  for (const { double, collaborator, tests, waiver } of ownDoubles(file)) {
    // Source cannot show that code is fast, so B3 is taken on trust.
    if (waiver !== "B1" && waiver !== "B2") continue;
    const { says } = CLAIMS[waiver];
    const { leaves, isOpen } = findLeaves(file.tree, collaborator, CLAIMS[waiver]);
    const onlyPassesOn = !/\b(function|class)\b|=>/.test(file.tree.optionalText(collaborator) ?? "");
    const isAbove = leaves.length > 0;
    if (leaves.includes(collaborator) || (isAbove && onlyPassesOn)) continue;
    const named = listed(leaves.slice(0, MOST_LEAVES));
    yield {
      at: double.site,
      message: isAbove
        ? `The double of \`${collaborator}\` sits above the code that ${says}: ${named}.`
        : `The waiver says that \`${collaborator}\` ${says}, but nothing in it or below it does.`,
      fix: isAbove
        ? `Double ${named}, and let \`${collaborator}\` run.`
        : "Remove the double, and use the real code.",
      tests,
      confidence: isOpen ? "medium" : "high",
      details: { collaborator, waiver, leaves },
    };
  }
};
