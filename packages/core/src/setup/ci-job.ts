/** What a CI job must know of a project. Paths are from the top of the repository, which is `.`. */
export interface CiFacts {
  folder: string;
  /** Where the dependencies are installed: the project's folder, or its workspace's. */
  workspace: string;
  manager: string;
  hasLockfile: boolean;
  /** Whether package.json names the manager and its version, so that Corepack can provide it. */
  isManagerPinned: boolean;
  node: { "node-version": string } | { "node-version-file": string };
}

/** What a new workflow holds beside its jobs. */
export const CI_WORKFLOW = {
  name: "truegreen",
  on: { pull_request: { types: ["opened", "synchronize", "reopened", "labeled", "unlabeled"] } },
  permissions: { contents: "read" },
};

/** Turns each label such as `accept:5d41402a` into a flag. Any other label is dropped, whatever it holds. */
const ACCEPTED = String.raw`accepted=$(tr , '\n' <<< "$LABELS" | sed -nE 's/^accept:([0-9a-f]+)$/--accept=\1/p')`;

/** A job for GitHub Actions that checks the whole suite, and judges a pull request's change. */
export function ciJob({ folder, workspace, manager, hasLockfile, isManagerPinned, node }: CiFacts): object {
  const step = (run: string, directory = ".") => ({
    run,
    ...(directory !== "." && { "working-directory": directory }),
  });
  const provider = isManagerPinned ? "corepack enable" : `npm install --global ${manager}`;
  // In CI, pnpm and Yarn 2 keep to the lockfile unasked.
  const install = manager === "npm" && hasLockfile ? "npm ci" : `${manager} install`;
  const truegreen = `${manager === "npm" ? "npx --no" : manager} truegreen`;
  return {
    "runs-on": "ubuntu-latest",
    steps: [
      { uses: "actions/checkout@v5", with: { "fetch-depth": 0, "persist-credentials": false } },
      // Its cache would call the package manager before that is there.
      { uses: "actions/setup-node@v5", with: { ...node, "package-manager-cache": false } },
      ...(manager === "npm" ? [] : [step(provider)]),
      step(install, workspace),
      step(`${truegreen} check`, folder),
      {
        if: "github.event_name == 'pull_request'",
        env: { LABELS: "${{ join(github.event.pull_request.labels.*.name, ',') }}" },
        ...step(`${ACCEPTED}\n${truegreen} diff --since "origin/$GITHUB_BASE_REF" $accepted\n`, folder),
      },
    ],
  };
}
