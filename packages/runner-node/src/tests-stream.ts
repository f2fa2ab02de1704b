import EventEmitter from "node:events";
import path from "node:path";
import type { Readable } from "node:stream";

/** The fields that we read of node:test's events. */
export interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  line?: number;
  column?: number;
  skip?: boolean | string;
  todo?: boolean | string;
  expectFailure?: unknown;
  details?: {
    type?: string;
    duration_ms?: number;
    attempt?: number;
    passed_on_attempt?: number;
    error?: { failureType?: string; cause?: unknown };
  };
}

/**
 * Calls back with the stream on which node:test announces its events in this process, once there is one.
 * A reporter would hear only what the parent process relays, which an early exit loses; and adding one
 * crashes a script that names its own without a destination.
 */
export function onTestsStream(callback: (stream: Readable) => void): void {
  const emitter = EventEmitter as unknown as { init: (this: object, ...args: unknown[]) => void };
  const { init } = emitter;
  let isFound = false;
  emitter.init = function (...args) {
    init.apply(this, args);
    if (isFound || (this.constructor as { name: string } | undefined)?.name !== "TestsStream") return;
    isFound = true;
    callback(this as Readable);
  };
}

/** node:test announces each file as a test of its own. */
export const isFileEvent = ({ nesting, name, file }: TestEvent): boolean =>
  nesting === 0 && file !== undefined && path.resolve(name) === file;
