import { Blocked } from "./check.js";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The address to open. Plain HTTP would expose a session, so it is allowed only on this machine. */
export function parseTarget(url: string): URL {
  if (!URL.canParse(url) || !/^https?:/i.test(url)) {
    throw new Blocked("status", `"${url}" is not a web address. Write it in full: http://localhost:3000/.`);
  }
  const target = new URL(url);
  if (target.protocol === "http:" && !LOOPBACK.test(target.hostname)) {
    throw new Blocked("status", `${target.origin} is neither HTTPS nor localhost, so it was not opened.`);
  }
  return target;
}
