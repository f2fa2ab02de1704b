import * as z from "zod";
import { layerSchema, type Layer } from "../audit/analyzer.js";
import { count, header, lineNumber, projectPath } from "../contract/document.js";

/** From the lowest to the highest. */
export const LAYERS = ["unit", "component", "integration", "contract", "e2e"] as const satisfies Layer[];

export const architectureSchema = z.enum(["rich-logic", "thin-glue", "orchestration", "static-content"]);
export type Architecture = z.infer<typeof architectureSchema>;

const shapeSchema = z.enum(["pyramid", "trophy", "diamond", "flat", "hourglass", "ice-cream-cone"]);
export type Shape = z.infer<typeof shapeSchema>;

export const SHAPE_FOR: Readonly<Record<Architecture, Shape>> = {
  "rich-logic": "pyramid",
  "thin-glue": "trophy",
  orchestration: "diamond",
  "static-content": "flat",
};

const suiteProblemSchema = z.object({
  /** Stable and kebab-case. Later releases may add names. */
  name: z.string(),
  message: z.string(),
  remedy: z.string(),
  /** Where it shows: files, tests or commits. */
  examples: z.array(
    z.object({ file: projectPath.optional(), line: lineNumber.optional(), note: z.string() }),
  ),
});
export type SuiteProblem = z.infer<typeof suiteProblemSchema>;

const suiteShapeSchema = z.object({
  /** The time is null where no test of the layer ran. */
  layers: z.array(z.object({ layer: layerSchema, tests: count, durationMs: count.nullable() })),
  /** Null where there are too few tests to have a shape. */
  shape: shapeSchema.nullable(),
  /** Null where the code does not show what it calls for. */
  architecture: z.object({ kind: architectureSchema, signal: z.string(), callsFor: shapeSchema }).nullable(),
  pathologies: z.array(suiteProblemSchema),
});
export type SuiteShape = z.infer<typeof suiteShapeSchema>;

const placementSchema = z.object({
  feature: z.string(),
  shape: shapeSchema,
  rows: z.array(
    z.object({
      behavior: z.string(),
      layer: layerSchema,
      gates: z.array(z.enum(["A", "B", "C", "D"])),
      tool: z.string(),
      why: z.string(),
    }),
  ),
  quadrants: z.array(
    z.object({
      quadrant: z.enum(["Q1", "Q2", "Q3", "Q4"]),
      state: z.enum(["covered", "empty", "not-applicable"]),
      /** Present only for a gap that carries risk. */
      risk: z.string().optional(),
    }),
  ),
  techniques: z.array(
    z.object({
      technique: z.enum([
        "property-based",
        "schema-validation",
        "fuzzing",
        "approval",
        "screenshot",
        "chaos",
      ]),
      behaviors: z.array(z.string()),
      why: z.string(),
    }),
  ),
});
export type Placement = z.infer<typeof placementSchema>;

export const designSchema = z.object({
  ...header("design"),
  target: z.string(),
  /** Absent where only a feature was placed. */
  suite: suiteShapeSchema.extend({ smells: z.array(suiteProblemSchema) }).optional(),
  placement: placementSchema.optional(),
  /** Why the run or the audit is not full evidence. */
  incomplete: z.string().optional(),
  /** Evidence that was not at hand, and so was not judged. */
  notes: z.array(z.string()),
});
export type Design = z.infer<typeof designSchema>;

const MOST_EXAMPLES = 5;

/** A problem, as a list of one, if it has any example. */
export const problemIf = (problem: SuiteProblem): SuiteProblem[] =>
  problem.examples.length > 0 ? [{ ...problem, examples: problem.examples.slice(0, MOST_EXAMPLES) }] : [];
