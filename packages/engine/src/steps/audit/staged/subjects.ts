import type { Finding } from "@truegreen/core/audit";
import { servesTests, SOURCE_FILE, stemOf } from "@truegreen/core/project";
import type { SourceReader } from "@truegreen/core/run";
import { memoize } from "es-toolkit";
import type { Material } from "../../../models/fence.js";
import type { Source } from "../../../models/sources.js";
import { projectFiles } from "../../../project/files.js";
import type { Project } from "../../../project/project.js";
import { optionalText } from "../../../project/read-text.js";
import { projectRoles } from "../../../project/test-files.js";

/** Gives the code behind a test that fits in `bytes`, the most relevant first. */
export type SubjectFinder = (
  test: Source,
  findings: readonly Finding[],
  bytes: number,
) => (Material & { text: string })[];

/** Far enough for a helper, then a barrel, then the module itself. */
const MOST_STEPS = 3;
/** A shorter part of a file would tell a model nothing. */
const FEWEST_BYTES = 400;
const DECLARED = /^(?:(?:export|default|async|abstract) )*(?:function\*?|class|const|let|var) ([\w$]+)/gm;

export async function openSubjects(project: Project, reader: SourceReader): Promise<SubjectFinder> {
  const files = await projectFiles(project);
  const graph = await reader.open({ root: project.root, files });
  const sources = files.filter((file) => SOURCE_FILE.test(file));
  const roleOf = memoize(projectRoles(project));
  // A secret that was cut in two would not be recognised later.
  const textOf = memoize((file: string) => project.secrets.mask(optionalText(project, file) ?? ""));

  return (test, findings, bytes) => {
    const words = new Set(test.text.match(/[\w$]+/g));
    const isUsed = (code: string) => [...code.matchAll(DECLARED)].some(([, name = ""]) => words.has(name));
    const steps = new Map([[test.file, 0]]);
    for (const [file, step] of steps) {
      for (const next of step < MOST_STEPS ? graph.importsOf(file).files : [])
        if (!steps.has(next)) steps.set(next, step + 1);
    }
    const said = JSON.stringify(findings.map(({ message, fix, details }) => [message, fix, details]));
    const imported = [...steps.keys()].filter((file) => SOURCE_FILE.test(file) && roleOf(file) !== "test");
    const isProduction = (file: string) => !servesTests(roleOf(file));
    const used = imported.filter((file) => isUsed(textOf(file)));
    // A test of a pasted copy imports nothing, so names count too.
    const namesakes = sources.filter((file) => stemOf(file) === stemOf(test.file) && isProduction(file));
    const ranked = new Set([
      ...sources.filter((file) => said.includes(file) && isProduction(file)),
      ...namesakes.filter((file) => steps.has(file)),
      ...used.filter(isProduction),
      ...(namesakes.some((file) => steps.has(file)) ? [] : namesakes),
      ...used,
      ...imported.filter((file) => steps.get(file) === 1),
    ]);

    let room = bytes;
    return [...ranked].flatMap((file) => {
      const whole = textOf(file);
      const fits = Buffer.byteLength(whole) <= room;
      if (!fits && room < FEWEST_BYTES) return [];
      const text = fits ? whole : firstLines(declarationsIn(whole).filter(isUsed).join("") || whole, room);
      room -= Buffer.byteLength(text);
      return text
        ? [{ title: fits ? `SOURCE ${file}` : `SOURCE ${file}, in part, for ${test.file}`, text }]
        : [];
    });
  };
}

/** A module, split before each line that starts a top-level statement. */
const declarationsIn = (text: string) => text.split(/^(?=[a-z])/m);

function firstLines(text: string, bytes: number): string {
  let room = bytes;
  return text
    .split(/(?<=\n)/)
    .filter((line) => (room -= Buffer.byteLength(line)) >= 0)
    .join("");
}
