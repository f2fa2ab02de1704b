import type { Page } from "playwright-core";
import * as z from "zod";
import { Blocked } from "./check.js";
import { readInput } from "./read-input.js";

const entry = { name: z.string(), value: z.string() };

const sessionSchema = z.object({
  cookies: z
    .array(
      z.looseObject({
        ...entry,
        domain: z.string(),
        path: z.string().default("/"),
        expires: z.number().default(-1),
        httpOnly: z.boolean().default(false),
        secure: z.boolean().default(false),
        sameSite: z.enum(["Strict", "Lax", "None"]).default("Lax"),
      }),
    )
    .default([]),
  origins: z.array(z.looseObject({ origin: z.string(), localStorage: z.array(z.object(entry)) })).default([]),
});
/** A Playwright storage state. */
export type Session = z.infer<typeof sessionSchema>;

const RENEW = "Sign in again and save the storage state.";
const SIGN_IN = /\b(log|sign)[-_ ]?[io]n\b/i;

export function readSession(file: string, target: URL): Session {
  const parsed = sessionSchema.safeParse(parseQuietly(readInput(file, "status")));
  if (!parsed.success) throw new Blocked("status", `${file} is not a Playwright storage state. ${RENEW}`);
  const { cookies, origins } = parsed.data;
  const hasCookie = cookies.some(
    ({ domain, expires }) =>
      `.${target.hostname}`.endsWith(domain.replace(/^\.?/, ".")) &&
      (expires < 0 || expires * 1000 > Date.now()),
  );
  if (hasCookie || origins.some(({ origin }) => origin === target.origin)) return parsed.data;
  throw new Blocked("status", `${file} holds no live cookie or storage for ${target.origin}. ${RENEW}`);
}

/** A syntax error quotes the text around it, which here is a secret. */
function parseQuietly(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A sign-in page would pass every check, and prove nothing about the page behind it. */
export async function requireSignedIn(page: Page, target: URL): Promise<void> {
  const placeOf = ({ pathname, hash }: URL) => pathname.replace(/\/$/, "") + hash;
  const landed = placeOf(new URL(page.url()));
  const hasMoved = landed !== placeOf(target);
  const asksPassword = (await page.locator("input[type=password]:visible").count()) > 0;
  // A settings page has password fields too, but does not offer to sign in.
  const offers = page.getByRole("button", { name: SIGN_IN }).or(page.getByRole("heading", { name: SIGN_IN }));
  const isSignInPage = hasMoved
    ? asksPassword || SIGN_IN.test(landed)
    : asksPassword && (await offers.count()) > 0;
  if (!isSignInPage) return;
  throw new Blocked("status", `The session was not accepted: ${page.url()} asks to sign in. ${RENEW}`);
}
