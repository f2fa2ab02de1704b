import { mkdirSync } from "node:fs";
import path from "node:path";
import type { Operation } from "@truegreen/core/contract";
import { isOutside } from "@truegreen/core/project";
import { failureOf, type RunPart } from "@truegreen/core/run";
import type { UiProbe, UiProof } from "@truegreen/core/ui";
import type { Executor } from "../../execution/executor.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { storedPath } from "../../project/store.js";
import { hashFile } from "../../project/tree.js";

/** A page to open once the tests have run. Its server must be up already. */
export interface UiTarget {
  url: string;
  /** A Playwright storage state, to open the page signed in. */
  storageState?: string | undefined;
  /** A YAML list of steps to follow. */
  flow?: string | undefined;
}

export async function probeUi(
  project: Project,
  probe: UiProbe,
  executor: Executor,
  { ui: targets = [], signal, onEvent }: Operation & { ui?: readonly UiTarget[] },
): Promise<Partial<RunPart> & { ui: UiProof[]; artifacts: { path: string; sha256: string }[] }> {
  const absolute = (file: string | undefined) => file && path.resolve(project.root, file);
  const ui: UiProof[] = [];
  const screenshots: string[] = [];
  for (const { url, storageState, flow } of targets) {
    const directory = storedPath(project, path.join("screenshots", crypto.randomUUID().slice(0, 8)));
    mkdirSync(directory, { recursive: true });
    const timeout = Math.max(1, executor.secondsLeft());
    const request = {
      url,
      storageState: absolute(storageState),
      flow: absolute(flow),
      directory,
      env: project.env,
      timeout,
    };
    const proof = await probe.probe({ ...request, signal, onEvent });
    const files = proof.screenshots.map((name) => toProjectPath(project.root, path.join(directory, name)));
    const checks = proof.checks.map((check) => ({ ...check, message: executor.redact(check.message) }));
    ui.push({ ...proof, url: executor.redact(proof.url), checks, screenshots: files });
    screenshots.push(...files);
  }

  const faults = (status: UiProof["status"]) =>
    ui
      .filter((proof) => proof.status === status)
      .flatMap(({ url, checks }) => {
        const failed = checks.filter(({ passed }) => !passed);
        const messages = failed.map(
          ({ name, viewport, message }) => `${url}, ${viewport ?? name}: ${message}`,
        );
        return messages.length > 0 ? messages : [`${url}: ${status}`];
      });
  return {
    ui,
    // An output folder outside the project cannot hold a receipt's artifacts.
    artifacts: screenshots
      .filter((file) => !isOutside(file))
      .map((file) => ({ path: file, sha256: hashFile(path.join(project.root, file)) })),
    failures: faults("FAIL").map((message) => failureOf("ui", message)),
    blockers: faults("BLOCKED").map((message) => ({
      code: "ui",
      message,
      hint: "docs/ui.md says what a UI proof needs.",
    })),
  };
}
