/** This file lies one folder deep, as `dist/` does, so that the path holds for the sources and for every bundle. */
export const workerPath = (name: "instrument" | "subject"): URL =>
  new URL(`../dist/${name}-worker.mjs`, import.meta.url);
