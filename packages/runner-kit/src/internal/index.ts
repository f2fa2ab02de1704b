// All of the kit, for the built-in runners. Only what ../index.ts exports is promised to users.
export * from "../index.js";
export { beginGroup } from "../begin-group.js";
export { handOver, takeOver } from "../hand-over.js";
export { exitWhenDone } from "../open-handles.js";
export {
  COVERAGE_UNCHECKED,
  exitWithNothingToRun,
  isNarrowed,
  planFiles,
  SELF_NARROWED,
} from "../selection.js";
export { FORCED_EXIT, hasPendingWork } from "../pending-work.js";
export { reportVariables } from "../report-variables.js";
export { subprocessSwitchboard } from "../switchboard-path.js";
export { onModuleLoad } from "../on-module-load.js";
export { workerLog } from "../worker-log.js";
