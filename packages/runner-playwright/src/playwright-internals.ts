// The parts of Playwright Test that the listener touches. Those with an underscore are private to it.

export interface Suite {
  title: string;
  parent?: Suite;
  location?: { file: string };
  suites: Suite[];
  allTests(): TestCase[];
  _type: "root" | "project" | "file" | "describe";
  _entries: unknown[];
  /** Set on a project's suite once it is built for the run. */
  _fullProject?: unknown;
  _addSuite: (this: Suite, suite: Suite) => void;
  _getOnlyItems(): unknown[];
}

export interface TestCase {
  title: string;
  parent: Suite;
  location: { file: string; line: number };
  expectedStatus: string;
  retries: number;
  results: TestResult[];
  outcome(): "skipped" | "expected" | "unexpected" | "flaky";
}

export interface TestResult {
  status: string;
  retry: number;
  duration: number;
  errors: TestError[];
  stdout: (string | Buffer)[];
  stderr: (string | Buffer)[];
}

export interface TestError {
  message?: string;
  /** What was thrown, where that is no Error. */
  value?: string;
  stack?: string;
  location?: { file: string; line: number };
}
