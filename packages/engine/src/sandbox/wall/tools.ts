import fs from "node:fs";
import { intercept } from "./intercept.js";
import { orUndefined } from "./locations.js";
import type { WallPlan } from "./plan.js";
import type { Records } from "./records.js";

const { readFileSync } = fs;

/** The packages with which runners resolve, compile and watch source. They may start programs and load addons. */
const RUNNER_TOOL =
  /^(@?(esbuild|rollup|rolldown|swc|unrs|oxc-\w+|lightningcss|sass-embedded|tailwindcss|nx|turbo|typescript)\b|@parcel\/watcher|@next\/swc|(fsevents|detect-libc|unrs-resolver)$)/;

/** An addon reaches outside its process only through the system functions that it imports by name. */
const SYSTEM_FUNCTION =
  /\0_*((f?open|creat)(at)?(64)?(_2)?|(unlink|rename|mkdir|f?chmod|symlink|link)(at2?)?|remove|rmdir|truncate(64)?|connect|sendto|kill|v?fork|exec\w+|posix_spawnp?|system|popen|syscall|dlopen|uv_(fs_\w+|spawn|kill|\w+_connect)|(Create|Delete|Move)File\w+|CreateProcess\w+|Z\w+(filebuf|fstream|filesystem)\w+)[\0$]/;

/** The name of the installed package that holds a file. */
export const packageOf = (file: string): string | undefined =>
  /.*node_modules[\\/]((@[^\\/]+[\\/])?[^\\/]+)/.exec(file)?.[1]?.replace("\\", "/");

export const isRunnerTool = (file: string): boolean => RUNNER_TOOL.test(packageOf(file) ?? "");

/** Native code passes this wall unseen. So where no other stands, an addon that could do harm is not loaded. */
export function guardAddons(plan: WallPlan, records: Records): void {
  if (plan.hasSystemWall) return;
  intercept(process, "dlopen", (proceed, args) => {
    const file = String(args[1]);
    const target = packageOf(file) ?? file;
    const isHarmless =
      isRunnerTool(file) ||
      plan.programs.includes(target) ||
      !SYSTEM_FUNCTION.test(orUndefined(() => readFileSync(file, "latin1")) ?? "");
    if (!isHarmless) throw records.refuse({ act: "load", target }, "ERR_DLOPEN_FAILED");
    return proceed(...args);
  });
}
