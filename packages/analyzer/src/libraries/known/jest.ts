import type { Library } from "./library.js";

export default {
  modules: /^@jest\/globals$/,
  framework: "jest",
  exportsTestApi: true,
  tests: { test: "run", it: "run", xit: "skip", xtest: "skip", fit: "only" },
  suites: { describe: "run", xdescribe: "skip", fdescribe: "only" },
  hooks: { beforeAll: "beforeAll", beforeEach: "beforeEach", afterEach: "afterEach", afterAll: "afterAll" },
  matchers: `toBeCloseTo toBeGreaterThan toBeGreaterThanOrEqual toBeLessThan toBeLessThanOrEqual toBeInstanceOf toBeNaN
    toContain toContainEqual toHaveLength toHaveProperty toMatch toMatchObject toThrow toThrowError toMatchSnapshot
    toMatchInlineSnapshot toThrowErrorMatchingSnapshot toThrowErrorMatchingInlineSnapshot toHaveBeenCalled toBeCalled
    toHaveBeenCalledTimes toBeCalledTimes toHaveBeenCalledWith toBeCalledWith toHaveBeenLastCalledWith lastCalledWith
    toHaveBeenNthCalledWith toHaveReturned toHaveReturnedTimes toHaveReturnedWith toHaveLastReturnedWith`,
  asyncWords: "resolves rejects",
  existence: "toBeDefined toBeTruthy",
  absence: "toBeUndefined toBeNull toBeFalsy",
  equality: "toBe toEqual toStrictEqual",
} satisfies Library;
