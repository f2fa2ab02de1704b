#!/usr/bin/env node
import module from "node:module";
import { setFlagsFromString } from "node:v8";

// What the audit builds for a file outlives a few collections, so V8 would put it straight into the old
// generation. There it holds on to the file's syntax tree, and collecting takes twice as long.
setFlagsFromString("--no-allocation-site-pretenuring");
// A parser and an interpreter are many small functions that call each other. Compiling them into one another
// costs more time than a command runs for long enough to win back.
setFlagsFromString("--no-turbo-inlining");

// From Node 22 on, this spares later commands most of the time that loading the compiler takes.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();

// A reader that closes the pipe early, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

const { main } = await import("./main.js");
process.exitCode = await main(process.argv.slice(2));
