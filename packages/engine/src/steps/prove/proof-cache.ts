import { statSync } from "node:fs";
import path from "node:path";
import { isOutside } from "@truegreen/core/project";
import { ranFaithfully, type JournalEntry } from "@truegreen/core/trials";
import type { Catalog, Unit } from "@truegreen/core/verdicts";
import * as z from "zod";
import type { Project } from "../../project/project.js";
import { keyedDigest } from "../../project/secrets/keyed-digest.js";
import type { Secrets } from "../../project/secrets/secrets.js";
import { readCache, writeCache } from "../../project/store.js";
import { sha256, type Tree } from "../../project/tree.js";
import { variablesOf } from "../../receipts/inputs.js";
import { isShareable } from "./tidy.js";
import type { TrialRunner } from "./trial-runner.js";

const NAME = "prove.json";
/** Raise it when the entries of a journal change their meaning. */
const JOURNAL_FORMAT = 6;
/** Once most probe numbers are vacant, numbering starts again. */
const MOST_VACANCY = 4;
const INSTALL_MARKS = [".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml"];

const cacheSchema = z.object({
  journalFormat: z.literal(JOURNAL_FORMAT),
  fingerprint: z.string(),
  units: z.record(z.string(), z.custom<Unit>()),
  /** A digest of all that tests may depend on beside instrumented source. */
  context: z.string(),
  journals: z.array(
    z.object({ name: z.string(), file: z.string(), modules: z.array(z.int()), lines: z.array(z.string()) }),
  ),
  passedOver: z.array(z.string()),
  inBrowser: z.array(z.string()),
});

/** Keeps instrumented source, and each test file's evidence for as long as nothing that it loaded has changed. */
export function openProofCache(project: Project, fingerprint: string, command: readonly string[] = []) {
  const read = readCache(project, NAME, cacheSchema);
  const units = Object.values(read?.units ?? {});
  const used = units.reduce((sum, { probes }) => sum + probes.length, 0);
  const isSparse = units.some(({ base }) => base > used * MOST_VACANCY);
  const earlier = read?.fingerprint === fingerprint && !isSparse ? read : undefined;
  let context = "";
  let kept: z.infer<typeof cacheSchema>["journals"] = [];

  function write(
    catalog: Catalog,
    evidence: Omit<z.infer<typeof cacheSchema>, "journalFormat" | "fingerprint" | "units">,
  ) {
    const storable = [...catalog.units].filter(([, { code }]) => project.secrets.mask(code) === code);
    // A file with a secret is not stored, so its next version may get the same probe numbers.
    const bases = new Set(storable.map(([, { base }]) => base));
    writeCache(project, NAME, {
      ...evidence,
      journalFormat: JOURNAL_FORMAT,
      fingerprint,
      units: Object.fromEntries(storable),
      journals: evidence.journals.filter(({ modules }) => modules.every((id) => bases.has(id))),
    });
  }

  return {
    units: earlier?.units,

    /** Gives the number of test files whose evidence still holds. `tree` takes in the files around the project. */
    seed(trialRunner: TrialRunner, catalog: Catalog, tree: Tree, wanted: (file: string) => boolean): number {
      context = sha256(JSON.stringify([command, contextOf(project, trialRunner, catalog, tree)]));
      if (earlier?.context !== context) return 0;
      kept = earlier.journals.filter(({ modules }) =>
        modules.every((id) => catalog.probes[id]?.kind === "module"),
      );
      const begun = new Set(trialRunner.journals.all.map(({ name }) => name));
      const seeds = kept.filter(({ name, file }) => wanted(file) && !begun.has(name));
      for (const { name, lines } of seeds)
        trialRunner.journals.append(name, [
          ...lines,
          JSON.stringify({ type: "reused" } satisfies JournalEntry),
        ]);
      for (const file of earlier.passedOver) trialRunner.passedOver.add(file);
      for (const file of earlier.inBrowser) trialRunner.inBrowser.add(file);
      return seeds.length;
    },

    save(trialRunner: TrialRunner, catalog: Catalog): void {
      // A worker that shares its modules between files runs a function without loading its module.
      const moduleOf = (id: number) => catalog.units.get(catalog.fileOf(id))?.base ?? id;
      const elsewhere = [...trialRunner.elsewhere()];
      const current = trialRunner.journals.all;
      const sound = current.filter(
        ({ evidence }) => (evidence.outside.size > 0 || evidence.wasStopped) && ranFaithfully(evidence),
      );
      const journals = sound.map(({ name, evidence, lines }) => {
        const reach = [
          // What a file loads is known only once a round has ended.
          ...(evidence.outside.size > 0
            ? evidence.outside
            : [...catalog.units.values()].map(({ base }) => base)),
          ...evidence.remote,
          ...[...evidence.tests.values()].flatMap((test) => [...test.reach]),
        ];
        return {
          name,
          file: evidence.file,
          modules: [...new Set(reach.map(moduleOf))],
          lines: lines.flatMap((line) => storableEntry(line, project.secrets)),
        };
      });
      const others = kept.filter(({ name }) => !current.some((journal) => journal.name === name));
      // What ran outside every test file is in no journal, so it would be lost.
      write(catalog, {
        context,
        journals: elsewhere.length > 0 ? [] : [...others, ...journals],
        passedOver: [...trialRunner.passedOver],
        inBrowser: [...trialRunner.inBrowser],
      });
    },

    /** For a proof that ran no test. */
    saveUnits(catalog: Catalog): void {
      write(catalog, earlier ?? { context, journals: [], passedOver: [], inBrowser: [] });
    },
  };
}

/** Masks what a line of a journal quotes: titles, and what the tests and the code have said. */
function storableEntry(line: string, secrets: Secrets): string[] {
  if (!/"(message|error|name|call|target)"/.test(line)) return [line];
  const entry = JSON.parse(line) as JournalEntry;
  if (entry.type === "called" || entry.type === "differed")
    return isShareable(entry.call, secrets) ? [line] : [];
  const masked = (key: string, value: unknown) => {
    if (typeof value !== "string") return key === "suites" ? secrets.maskAll(value) : value;
    if (key === "name") return secrets.mask(value);
    return ["message", "error", "target"].includes(key) ? secrets.maskEnvironment(value) : value;
  };
  return [JSON.stringify(entry, masked)];
}

function contextOf(project: Project, { sandbox }: TrialRunner, catalog: Catalog, tree: Tree): string {
  const { root, config } = project;
  const files = [...sandbox.stamps].flatMap(([file, stamp]) => {
    const role = catalog.units.has(file) ? catalog.sources.get(file)?.role : undefined;
    // A new production file may change what an import resolves to.
    if (role) return role === "production" ? [file] : [];
    return [`${file} ${tree.get(file) ?? stamp}`];
  });
  const siblings = [...new Map([...sandbox.siblingStamps, ...tree])].filter(([file]) => isOutside(file));
  const keyed = keyedDigest(project);
  // `CI` and its kin count below as they are, so that a cache which comes without its key can still hold.
  const variables = variablesOf(
    project,
    new Set([...sandbox.stamps.keys(), ...siblings.map(([file]) => file)]),
  )
    .filter((name) => project.env[name] !== undefined && !/^(CI|NODE_ENV|TZ)$/.test(name))
    .map((name) => keyed(`${name}=${project.env[name] ?? ""}`));
  const installed = INSTALL_MARKS.map(
    (name) => statSync(path.join(root, "node_modules", name), { throwIfNoEntry: false })?.mtimeMs,
  );
  const { CI, NODE_ENV, NODE_OPTIONS, TZ } = sandbox.project.env;
  return sha256(
    JSON.stringify([
      files.sort(),
      siblings.sort(),
      variables,
      installed,
      config,
      sandbox.walls,
      process.version,
      CI,
      NODE_ENV,
      NODE_OPTIONS,
      TZ,
    ]),
  );
}
