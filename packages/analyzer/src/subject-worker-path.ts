/** Found from a file directly in `src/`, so that the path holds for the sources and for every bundle. */
export const subjectWorkerPath = (): URL => new URL("../dist/subject-worker.mjs", import.meta.url);
