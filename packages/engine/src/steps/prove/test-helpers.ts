import { existsSync } from "node:fs";
import path from "node:path";
import { reachableFrom } from "@truegreen/core/project";
import { groupBy } from "@truegreen/core/text";
import type { Source } from "@truegreen/core/trials";
import { readManifest } from "../../project/manifest.js";
import { relativeTarget, specifiersIn } from "./imports.js";

/** Names that test helpers go by. Among the product's source, a feature may have one too. */
const HELPER_NAME =
  /(?<=^|\/)(testing|mocks?|fixtures?|factories|fakes?|stubs?|test[-_]?(data|doubles|factories))(?=\/|\.\w+$)|(?<=[-_.])(mocks?|fixtures?|fakes?|stubs?|stories)(?=\.\w+$)|(?<=^|\/)(mock|fake|stub)(?=[-_A-Z][^/]*$)/;
const MAKES_TEST_DATA = /^(msw|@mswjs\/|@faker-js\/|@ngneat\/falso|fishery|miragejs|nock$|@storybook\/)/;

const moduleOf = (file: string) => file.replace(/(\/index)?(\.([cm]?[jt]sx?|vue|svelte))?$/, "");

/**
 * The test helpers that lie among production files: those that are named like one, and that the package does not
 * export and the product does not use. To break one would prove nothing of the product.
 */
export function helpersAmong(root: string, production: readonly Source[]): Set<string> {
  const named = production.filter(({ file }) => HELPER_NAME.test(file) && !isExported(root, file));
  if (named.length === 0) return new Set();
  const imports = new Map(production.map(({ file, text }) => [file, specifiersIn(text)]));
  // An application may load its fake server for development, which makes that no part of the product.
  const usable = named.filter(({ file }) => !imports.get(file)?.some((one) => MAKES_TEST_DATA.test(one)));
  const byName = groupBy(usable, ({ file }) => path.posix.basename(moduleOf(file)));

  const importedBy = (file: string) =>
    (imports.get(file) ?? []).flatMap((specifier) => {
      // An alias, such as `@/` or `~`, stands for some folder above the rest.
      const tail = moduleOf(
        `/${relativeTarget(file, specifier) ?? specifier.replace(/^([@~#$]\w*\/|[~#])/, "")}`,
      );
      const candidates = byName.get(path.posix.basename(tail)) ?? [];
      return candidates.map((one) => one.file).filter((one) => moduleOf(`/${one}`).endsWith(tail));
    });
  const helpers = new Set(named.map(({ file }) => file));
  const product = production
    .filter(({ file, isSide }) => !isSide && !helpers.has(file))
    .map(({ file }) => file);
  for (const used of reachableFrom(product, importedBy)) helpers.delete(used);
  return helpers;
}

/** Whether the file's package has an entry point by its name, as `library/testing` is. */
function isExported(root: string, file: string): boolean {
  let folder = path.dirname(file);
  while (folder !== "." && !existsSync(path.join(root, folder, "package.json")))
    folder = path.dirname(folder);
  try {
    const { name, exports, main, module, bin } = readManifest(path.join(root, folder));
    return JSON.stringify([name, exports, main, module, bin]).includes(HELPER_NAME.exec(file)?.[0] ?? "");
  } catch {
    // A damaged manifest among the fixtures exports nothing.
    return false;
  }
}
