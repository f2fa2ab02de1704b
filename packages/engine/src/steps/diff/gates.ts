import {
  loosenedBaseline,
  loosenedByPlugin,
  loosenedConfig,
  loosenedSteps,
  loosenedThresholds,
  type DraftFinding,
} from "@truegreen/core/diff";
import { isManifest } from "../../change/manifest-parts.js";
import { isRunnerSettings } from "../../change/sides.js";
import { baselinesOf } from "./audit-change.js";
import type { Judged } from "./base-policy.js";

/** How a change relaxes the settings that judge it. It takes no run to see. */
export function loosenedGates({
  project,
  ports,
  change,
  configs,
  configFile,
  pluginFile,
}: Judged): DraftFinding[] {
  const { changes, ciChanges } = change;
  const config = changes.find(({ file }) => file === configFile);
  const manifests = changes.filter(({ file }) => isManifest(file));
  const baselines = baselinesOf(project, change);
  return [
    ...(config ? loosenedConfig(config, configs.old, configs.new, ports.analyzer.rules) : []),
    ...(pluginFile && configs.old.plugin ? [loosenedByPlugin(pluginFile)] : []),
    ...(baselines.file ? loosenedBaseline(baselines.file, baselines.old, baselines.new) : []),
    ...[...manifests, ...ciChanges, ...changes.filter(({ file }) => isRunnerSettings(file))]
      .filter(({ kind }) => kind !== "deleted")
      .flatMap(loosenedThresholds),
    ...loosenedSteps(ciChanges),
    ...loosenedSteps(manifests, true),
  ];
}
