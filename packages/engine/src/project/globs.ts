import picomatch from "picomatch";

/** A plain path, or a glob that ends in a slash, may name a folder. */
const withContents = (glob: string): string[] =>
  glob.endsWith("/") || !picomatch.scan(glob).isGlob ? [glob, `${glob.replace(/\/$/, "")}/**`] : [glob];

/** Whether a project path matches a list of globs from the configuration. One that starts with `!` makes an exception. */
export function matcherOf(globs: readonly string[]): (file: string) => boolean {
  const isException = (glob: string) => /^!(?!\()./.test(glob);
  const ignore = globs.filter(isException).flatMap((glob) => withContents(glob.slice(1)));
  const wanted = globs.filter((glob) => !isException(glob)).flatMap(withContents);
  const isMatch = picomatch(wanted, { dot: true, ignore });
  return (file) => isMatch(file);
}
