import type { Audit } from "../audit/audit.js";
import type { JudgedTest, Proof } from "./proof.js";

/** Marks each hollow or weak test that an audit of the same proof has let off, so that the two steps agree. */
export function withExcuses(proof: Proof, audit: Pick<Audit, "files" | "findings">): Proof {
  const audited = new Set(audit.files.map(({ file }) => file));
  const standing = new Set(
    audit.findings
      .filter(({ confidence }) => confidence === "proven")
      .flatMap(({ file, tests, priority }) =>
        tests.flatMap(({ line }) =>
          (priority === "P0" ? ["hollow", "weak"] : ["weak"]).map((as) => `${as} ${line} ${file}`),
        ),
      ),
  );
  const judge = (test: JudgedTest): JudgedTest => {
    const { file, line, verdict } = test;
    if (!audited.has(file) || (verdict !== "hollow" && verdict !== "weak")) return test;
    return { ...test, isExcused: standing.has(`${verdict} ${line} ${file}`) ? undefined : true };
  };
  return { ...proof, tests: proof.tests.map(judge) };
}
