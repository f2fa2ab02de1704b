import { words } from "../source/words.js";

/** What a built-in or a package can do, beyond computing from what it is given. */
export type LibraryKind =
  /** Nothing: it changes no argument and starts no code. */
  | "pure"
  /** It keeps and runs what it is given, and reaches nothing else. */
  | "inert"
  /** It reads a clock, a gauge or the dice. */
  | "clock"
  /** It reads or writes the DOM, storage, the process or intercepted requests. */
  | "ambient"
  | "disk"
  /** It may reach production code by ways that cannot be seen: a process, a socket, a plug-in. */
  | "reaching";

const PURE_GLOBALS = words(`
  Array ArrayBuffer BigInt BigInt64Array BigUint64Array Blob Boolean Buffer DataView DOMException Error EvalError File
  Float32Array Float64Array Int8Array Int16Array Int32Array Intl JSON Math Number Object Promise RangeError ReferenceError
  RegExp String Symbol SyntaxError TextDecoder TextEncoder TypeError AggregateError URIError URL URLSearchParams Uint8Array
  Uint8ClampedArray Uint16Array Uint32Array SharedArrayBuffer WeakRef atob btoa console crypto decodeURI decodeURIComponent
  encodeURI encodeURIComponent escape unescape isFinite isNaN parseFloat parseInt structuredClone clearTimeout clearInterval
  clearImmediate cancelAnimationFrame Headers Request Response FormData Infinity NaN Map Set WeakMap WeakSet gc`);

const INERT_GLOBALS = words(`
  AbortController AbortSignal Atomics CustomEvent Event EventTarget FinalizationRegistry MessageChannel MessageEvent Proxy
  ReadableStream Reflect TransformStream WritableStream React WebAssembly`);

const AMBIENT_GLOBALS = words(`
  document localStorage sessionStorage navigator location history process getComputedStyle matchMedia addEventListener
  removeEventListener dispatchEvent innerWidth innerHeight indexedDB DOMParser Element Image Node Storage screen
  MutationObserver IntersectionObserver ResizeObserver FileReader alert confirm`);

const PURE_MODULES = words(`
  buffer crypto os path querystring string_decoder url util zlib punycode lodash lodash-es underscore ramda date-fns dayjs
  moment luxon uuid nanoid semver @faker-js/faker faker chance yaml js-yaml bcrypt bcryptjs jsonwebtoken jose chalk
  picocolors strip-ansi decimal.js big.js bignumber.js clsx classnames tailwind-merge dedent pathe validator ms marked
  dompurify node-mocks-http gray-matter minimatch picomatch`);

const INERT_MODULES = words(`
  events stream async_hooks timers readline react preact vue svelte solid-js react-router react-router-dom rxjs zod yup joi
  valibot ajv ajv-formats express fastify koa hono cors helmet cookie-parser body-parser express-rate-limit multer commander
  yargs eventemitter3 zustand immer redux @reduxjs/toolkit react-redux react-hook-form @tanstack/react-query pinia
  @nestjs/common @nestjs/testing class-validator class-transformer reflect-metadata fast-check @fast-check/vitest
  @fast-check/jest @testing-library/jest-dom neverthrow immutable p-limit lru-cache react-native ink
  react-helmet-async styled-components framer-motion jotai swr mobx`);

const AMBIENT_MODULES = words(`
  process react-dom react-test-renderer enzyme @vue/test-utils ink-testing-library jest-axe vitest-axe msw nock`);

const DISK_MODULES = words("fs fs-extra graceful-fs");

/** These call what they are given only if a matching request comes, and keep its errors from the test. */
export const INTERCEPTORS = words("msw nock");

/** `lodash/fp` and `@scope/name/sub` belong to `lodash` and `@scope/name`. */
export function packageOf(specifier: string): string {
  const end = specifier.indexOf("/", specifier.startsWith("@") ? specifier.indexOf("/") + 1 : 0);
  return end < 0 ? specifier : specifier.slice(0, end);
}

export function libraryKind({ module, path }: { module: string; path: readonly string[] }): LibraryKind {
  const [first = "", second = ""] = path;
  return module === "global" ? (globalKind(first, second) ?? "reaching") : packageKind(module);
}

function packageKind(module: string): LibraryKind {
  const name = packageOf(module);
  if (PURE_MODULES.has(name) || module === "next/server") return "pure";
  if (INERT_MODULES.has(name)) return "inert";
  if (DISK_MODULES.has(name)) return "disk";
  if (name === "perf_hooks") return "clock";
  return AMBIENT_MODULES.has(name) || name.startsWith("@testing-library/") ? "ambient" : "reaching";
}

/** Nothing, for a name that neither the language nor a usual host defines. */
export function globalKind(name: string, member = ""): LibraryKind | undefined {
  const isGauge = name === "process" && /^(hrtime|memoryUsage|cpuUsage|uptime)$/.test(member);
  if (isGauge || (name === "Math" && member === "random") || name === "Date" || name === "performance")
    return "clock";
  if (PURE_GLOBALS.has(name)) return "pure";
  if (INERT_GLOBALS.has(name) || /^[A-Z]\w*Event$/.test(name)) return "inert";
  if (AMBIENT_GLOBALS.has(name) || /^(HTML|SVG)\w*Element$/.test(name)) return "ambient";
  return /^(fetch|eval|Function|WebSocket|Worker|XMLHttpRequest|EventSource)$/.test(name)
    ? "reaching"
    : undefined;
}
