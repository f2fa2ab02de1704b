#!/usr/bin/env node
import module from "node:module";

// From Node 22 on, this spares later commands most of the time that loading the compiler takes.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();

// A reader that closes the pipe early, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

const { main } = await import("./main.js");
process.exitCode = await main(process.argv.slice(2));
