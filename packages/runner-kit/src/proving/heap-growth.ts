import { getHeapStatistics } from "node:v8";

const MOST_BYTES = 450 * 2 ** 20;

/**
 * Tests leak: each run leaves its spies and what it mounted behind, and a proof runs it many times. Gives the function
 * that says whether the heap has grown too much since it was first asked.
 */
export function watchHeap(): () => boolean {
  let start: number | undefined;
  return () => {
    const now = getHeapStatistics().used_heap_size;
    start ??= now;
    // A large heap also holds more garbage between two collections.
    return now - start > Math.max(MOST_BYTES, start);
  };
}
