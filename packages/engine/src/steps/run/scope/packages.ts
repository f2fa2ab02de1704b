import path from "node:path";
import { isWithin, reachableFrom } from "@truegreen/core/project";
import { readManifest, workspacePackages } from "../../../project/manifest.js";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** The packages of a workspace, each known by its folder. What lies in none of them belongs to the root, `.`. */
export interface Packages {
  folders: readonly string[];
  ownerOf: (file: string) => string;
  /** Whether the manifests let one package rest on the files of another. The root may use all, and all may use it. */
  mayUse: (user: string, used: string) => boolean;
}

export async function readPackages(root: string, files: readonly string[]): Promise<Packages> {
  const folders = await workspacePackages(root, files);
  const manifests = new Map(folders.map((folder) => [folder, readManifest(path.join(root, folder))]));
  const byName = new Map([...manifests].map(([folder, { name }]) => [name, folder]));
  const direct = (folder: string) => [
    ...DEPENDENCY_FIELDS.flatMap((field) =>
      Object.keys(Object(manifests.get(folder)?.[field]) as object),
    ).flatMap((name) => byName.get(name) ?? []),
    // A runner looks into the packages that lie inside its own.
    ...folders.filter((other) => isWithin(other, folder)),
  ];
  const reaches = new Map<string, Set<string>>();
  function ownerOf(file: string): string {
    const folder = path.posix.dirname(file);
    return folder === "." || manifests.has(folder) ? folder : ownerOf(folder);
  }
  return {
    folders,
    ownerOf,
    mayUse(user, used) {
      if (user === "." || used === ".") return true;
      if (!reaches.has(user)) reaches.set(user, reachableFrom([user], direct));
      return reaches.get(user)?.has(used) === true;
    },
  };
}
