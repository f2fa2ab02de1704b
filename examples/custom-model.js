// A model backend for a gateway of your own, which takes { system, prompt } and gives { text, complete }.
// Usage: node custom-model.js <gateway URL> [project]
import { createTruegreen } from "truegreen";

/** @returns {import("truegreen").Model} */
const gatewayModel = (url) => ({
  name: "gateway",
  apiVersion: 1,
  fingerprint: url,
  async ask({ system, prompt, signal }) {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ system, prompt }),
      signal,
    });
    const reason = `HTTP ${response.status}`;
    if (response.status === 429) return { outcome: "busy", reason };
    if (response.status === 413) return { outcome: "too-large", reason };
    if (!response.ok) return { outcome: "unavailable", reason };
    const { text, complete } = await response.json();
    // Half a reply may read as a PASS.
    return complete
      ? { outcome: "answered", text }
      : { outcome: "unavailable", reason: "The reply was cut off." };
  },
});

const [url, cwd] = process.argv.slice(2);
const quorum = await createTruegreen({ cwd, models: { gateway: gatewayModel(url) } }).review();
console.log(
  quorum.match(
    ({ consensus }) => consensus,
    ({ message }) => message,
  ),
);
