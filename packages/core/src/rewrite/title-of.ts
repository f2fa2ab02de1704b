/** How a test is known across versions of its file, in which its line may move. */
export const titleOf = ({ suites, name }: { suites: readonly string[]; name: string }): string =>
  [...suites, name].join(" > ");
