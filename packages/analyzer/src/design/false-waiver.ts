import type { Rule } from "../rules/rule.js";
import type { SourceTree } from "../source/source-tree.js";
import { IO_MODULE } from "../subject/resources.js";
import { importsIn } from "./test-parts.js";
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

/** The nearest module, from the collaborator down, of which the claim is true. */
function findLeaf(tree: SourceTree, collaborator: string, claim: (typeof CLAIMS)["B1"]) {
  const modules = new Set([collaborator]);
  let isOpen = false;
  for (const file of modules) {
    const text = tree.optionalText(file)?.replace(/^[ \t]*(\/\*[^]*?\*\/|\/\/.*)/gm, "");
    const imports = importsIn(text ?? "").map(({ specifier }) => ({
      specifier,
      found: tree.resolve(specifier, file),
    }));
    const holds = imports.some(
      ({ specifier, found }) => found.kind !== "file" && claim.modules.test(specifier),
    );
    if (holds || claim.code.test(text ?? "")) return { leaf: file, isOpen };
    // A package may hold anything, and so may a client that the code is handed and awaits.
    const awaitsUnknown = /\bawait\b|\.then\(|\.query\(/.test(text ?? "") && imports.length === 0;
    isOpen ||=
      text === undefined ||
      awaitsUnknown ||
      imports.some(({ found }) => found.kind === "package" || found.kind === "unresolved");
    for (const { found } of imports) if (found.kind === "file") modules.add(found.file);
    if (modules.size > MOST_MODULES) return { leaf: undefined, isOpen: true };
  }
  return { leaf: undefined, isOpen };
}

export const falseWaiver: Rule = function* (file, { design }) {
  if ((design?.ownCodeDoubles ?? "waiver") !== "waiver" || !/double-waiver/i.test(file.source.text)) return;
  for (const { double, collaborator, tests, waiver } of ownDoubles(file)) {
    // Source cannot show that code is fast, so B3 is taken on trust.
    if (waiver !== "B1" && waiver !== "B2") continue;
    const { says } = CLAIMS[waiver];
    const { leaf, isOpen } = findLeaf(file.tree, collaborator, CLAIMS[waiver]);
    const onlyPassesOn = !/\b(function|class)\b|=>/.test(file.tree.optionalText(collaborator) ?? "");
    if (leaf === collaborator || (leaf && onlyPassesOn)) continue;
    yield {
      at: double.site,
      message: leaf
        ? `The double sits above the real leaf: it is \`${leaf}\` that ${says}, and not \`${collaborator}\`.`
        : `The waiver says that \`${collaborator}\` ${says}, but nothing in it or below it does.`,
      fix: leaf
        ? `Double \`${leaf}\`, and let \`${collaborator}\` run.`
        : "Remove the double, and use the real code.",
      tests,
      confidence: isOpen ? "medium" : "high",
      details: { collaborator, waiver, leaf: leaf ?? null },
    };
  }
};
