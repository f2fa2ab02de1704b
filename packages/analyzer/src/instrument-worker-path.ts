/** Found from a file directly in `src/`, so that the path holds for the sources and for every bundle. */
export const instrumentWorkerPath = (): URL => new URL("../dist/instrument-worker.mjs", import.meta.url);
