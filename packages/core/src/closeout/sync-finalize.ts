import { err, ok, type Result } from "neverthrow";
import type { TruegreenError } from "../contract/errors.js";
import type { Receipt } from "../run/receipt.js";
import { validateReceipt } from "../run/validate-receipt.js";
import { bindingFault, type Provenance } from "./binding.js";

/** An entry of `task_registry` in a feature's spec.json. Other keys are kept as they are. */
export interface TaskState {
  status: string;
  receipt?: string | null;
  dependencyBlocked?: boolean;
  unblocks?: boolean;
  dependencies?: readonly string[];
  expectedProvenance?: Provenance;
}

export type TaskRegistry = Readonly<Record<string, TaskState>>;

/** The state of a task that was built ahead of its proof. */
export const FLASH_STATE = {
  status: "in_progress",
  receipt: "FLASH_UNVERIFIED",
  dependencyBlocked: true,
  unblocks: false,
} as const;

const isFlash = (task: TaskState) =>
  Object.entries(FLASH_STATE).every(([key, value]) => task[key as keyof TaskState] === value);

/**
 * Promotes a flash task to `done`, and frees the tasks that waited only for it. It takes a valid, literal
 * PASS that is bound to the task's own `expectedProvenance`. The registry that it is given is not changed.
 */
export function syncFinalize(
  registry: TaskRegistry,
  taskId: string,
  receipt: Receipt,
): Result<TaskRegistry, TruegreenError> {
  const task = Object.hasOwn(registry, taskId) ? registry[taskId] : undefined;
  if (!task || !isFlash(task)) {
    const hint = "Name a task in progress whose receipt is FLASH_UNVERIFIED.";
    return err({ code: "not-flash", message: `${taskId} is not a flash task.`, hint });
  }
  const fault = receiptFault(receipt, taskId) ?? bindingFault(receipt, task.expectedProvenance);
  if (fault)
    return err({
      code: "not-promoted",
      message: fault,
      hint: `Run the task's evidence on the expected tree.`,
    });

  const done: TaskState = {
    ...task,
    status: "done",
    receipt: `sha256:${receipt.digest}`,
    dependencyBlocked: false,
    unblocks: true,
  };
  const promoted = { ...registry, [taskId]: done };
  const freed = (other: TaskState): TaskState => {
    const { dependencies = [] } = other;
    const isFree =
      dependencies.includes(taskId) && dependencies.every((id) => promoted[id]?.status === "done");
    // A dependent that is itself a flash task still waits for its own proof.
    if (!isFree || isFlash(other)) return other;
    return {
      ...other,
      dependencyBlocked: false,
      status: other.status === "blocked" ? "pending" : other.status,
    };
  };
  return ok(Object.fromEntries(Object.entries(promoted).map(([id, other]) => [id, freed(other)])));
}

function receiptFault(receipt: Receipt, taskId: string): string | undefined {
  if (receipt.status !== "PASS") return `The status is ${receipt.status}, not PASS.`;
  if (receipt.scope.shard) return "The receipt is of one shard.";
  const { task = taskId } = receipt.feature ?? {};
  return task === taskId ? validateReceipt(receipt)[0]?.message : `The receipt is about ${task}.`;
}
