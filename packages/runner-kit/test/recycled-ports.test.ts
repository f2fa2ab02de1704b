import { once } from "node:events";
import net from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { recyclePorts } from "../src/proving/recycled-ports.js";

async function listening(...args) {
  const server = net.createServer().listen(...args);
  await once(server, "listening");
  return server;
}

it.each([[0], [0, "127.0.0.1"], [{ port: 0 }]])(
  "serves any number of `listen(%j)` from a few ports, and leaves alone one that is still in use",
  async (...args) => {
    recyclePorts();
    const kept = await listening(...args);
    onTestFinished(() => void kept.close());
    const ports = new Set();
    for (let count = 0; count < 1500; count++) {
      const server = await listening(...args);
      ports.add(server.address().port);
      await once(server.close(), "close");
    }
    expect(ports.size).toBeLessThan(400);
    expect(ports).not.toContain(kept.address().port);
  },
);

it("lets a server that names no port choose its own", async () => {
  recyclePorts();
  const server = await listening();
  onTestFinished(() => void server.close());
  expect(server.address().port).toBeGreaterThan(0);
});
