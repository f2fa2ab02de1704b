import * as z from "zod";

/** `host:port`, or the absolute path of a socket. */
const service = z.string().regex(/^(.+:\d{1,5}|\/.+)$/, "Give host:port, or the absolute path of a socket");

export const sandboxSettings = {
  /** What broken code may reach outside the sandbox. */
  sandbox: z
    .strictObject({
      /** Services whose data may be lost. */
      services: z.array(service).default([]),
      /** Folders outside the project whose content may be lost. */
      folders: z.array(z.string().min(1)).default([]),
      /** Programs, and packages with native addons, that may run where the system offers no wall. */
      programs: z.array(z.string().min(1)).default([]),
      /** False does without the operating system's wall. */
      systemWall: z.boolean().default(true),
    })
    .prefault({}),
};
