/** The build of `browser/`: the HTML report's script, with its styles. */
export const PAGE_SCRIPT = new URL("../dist/engine-browser.js", import.meta.url);
