import path from "node:path";
import {
  isTouched,
  parseAdvisory,
  specialistAdvisory,
  writeAdvisory,
  type AdviceFacts,
  type Lens,
  type SpecialistAdvisory,
} from "@truegreen/core/advisory";
import * as z from "zod";
import type { Consultant } from "../../models/consult.js";
import { materialBytes, numbered, type Material } from "../../models/fence.js";
import type { Project } from "../../project/project.js";
import { readText } from "../../project/read-text.js";
import instructions from "./prompts/deepen.md";

const FOCUS: Record<Lens, string> = {
  coverage:
    "behaviors with no test (branches, boundaries, error paths, state changes), and tests that miss their claim.",
  craft: "faults and smells in the existing tests.",
  testability:
    "production code that forces doubles: hard-wired clocks and I/O, singletons, static factories.",
};

const text = z.string().min(1);
const replySchema = z.object({
  findings: z.array(
    z.object({
      severity: z.enum(["Blocking", "Advisory"]),
      file: text,
      line: z.int().positive(),
      quote: z.string().regex(/\S{3}/),
      test: z.string(),
      principles: z.array(text).min(1),
      evidence: text,
      recommendation: text,
    }),
  ),
  specifications: z.array(
    z.object({
      behavior: text,
      scope: z.enum(["unit", "integration", "edge", "regression"]),
      setup: text,
      action: text,
      assertion: text,
      notes: z.string(),
    }),
  ),
  designConcerns: z.array(text),
});

/** A model's own advisory through one lens, or why it gave none that is valid. */
export async function deepen(
  project: Project,
  consultant: Consultant,
  evidence: AdviceFacts,
  own: SpecialistAdvisory,
): Promise<SpecialistAdvisory | string> {
  const leaveOut = (why: string) => `${consultant.name} gave no advisory for the ${own.lens} lens. ${why}`;
  const sources = sourcesFor(project, evidence, own, consultant.maxPromptBytes);
  const material = [{ title: "The advisory so far", text: writeAdvisory(abridged(own)) }, ...sources];
  const answer = await consultant.ask({
    instructions: instructions + FOCUS[own.lens],
    material,
    schema: replySchema,
  });
  if (answer.outcome !== "answered") return leaveOut(answer.reason);

  const { findings, specifications, designConcerns } = answer.value;
  const isQuoted = ({ file, line, quote }: (typeof findings)[number]) => {
    const shown = sources.find(({ title }) => title === file)?.text?.split("\n")[line - 1];
    return evidence.tests.includes(file) && shown?.includes(quote.trim()) === true;
  };

  const author = `${own.specialization}/${consultant.name.match(/[\p{L}\d]+/gu)?.join("-") ?? "model"}`;
  const audit = findings
    .filter(isQuoted)
    .map((finding) => ({
      ...finding,
      preExisting: !isTouched(evidence.scope, finding.file, testAround(evidence, finding)),
    }))
    .filter(({ preExisting, severity }) => !preExisting || severity === "Blocking")
    .map((finding) => ({ ...finding, evidence: `${finding.evidence} (According to ${consultant.name}.)` }));
  const found = {
    audit,
    specifications: specifications.map((entry) => ({
      ...entry,
      notes: `${entry.notes} Suggested by ${consultant.name}, and not checked.`.trim(),
    })),
    tradeOffs: designConcerns.map((concern) => ({ author, text: concern })),
  };
  const { target, execution, status, failures } = own;
  const parsed = parseAdvisory(
    writeAdvisory(specialistAdvisory(own.lens, { target, execution, status, failures }, found, author)),
  );
  return parsed.isOk() ? (parsed.value as SpecialistAdvisory) : leaveOut(parsed.error.message);
}

const testAround = ({ audit }: AdviceFacts, place: { file: string; line: number }) =>
  audit?.files
    .find(({ file }) => file === place.file)
    ?.tests.find(({ line, endLine }) => line <= place.line && place.line <= endLine) ?? place;

const MOST_ENTRIES = 30;

const abridged = (advisory: SpecialistAdvisory): SpecialistAdvisory => ({
  ...advisory,
  status: {
    ...advisory.status,
    modulesWithTests: advisory.status.modulesWithTests.slice(0, MOST_ENTRIES),
    modulesWithoutTests: advisory.status.modulesWithoutTests.slice(0, MOST_ENTRIES),
  },
  audit: advisory.audit.slice(0, MOST_ENTRIES),
  tradeOffs: advisory.tradeOffs.slice(0, MOST_ENTRIES),
});

/** As many whole files as fit, starting with those in which the lens has found something. */
function sourcesFor(
  { root }: Project,
  evidence: AdviceFacts,
  own: SpecialistAdvisory,
  maxBytes: number,
): Material[] {
  const { modules, unread } = evidence.subjects;
  const weight = (module: (typeof modules)[number]) =>
    (own.lens === "coverage" ? module.gaps : module.hardWired).length;
  const subjects = modules
    .toSorted((a, b) => weight(b) - weight(a))
    .flatMap(({ file, directTests }) => [file, ...directTests.slice(0, 1)]);
  const tests = [...own.audit.map(({ file }) => file), ...evidence.tests];
  const unreadable = [...unread, ...(evidence.audit?.problems ?? [])].map(({ file }) => file);
  const sources: Material[] = [];
  let room = maxBytes - Buffer.byteLength(writeAdvisory(abridged(own)));
  for (const file of new Set(own.lens === "craft" ? [...tests, ...subjects] : [...subjects, ...tests])) {
    if (unreadable.includes(file)) continue;
    const piece = { title: file, text: numbered(readText(path.join(root, file))) };
    const bytes = materialBytes([piece]);
    if (bytes > room) continue;
    room -= bytes;
    sources.push(piece);
  }
  return sources;
}
