import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import net from "node:net";
import path from "node:path";
import { createTruegreen } from "@truegreen/sdk";
import { describe, expect, it, onTestFinished } from "vitest";
import { listenTo } from "../packages/engine/src/execution/listen-to.js";
import { withSandbox } from "../packages/engine/src/sandbox/sandbox.js";
import { loadProject } from "../packages/sdk/src/load-project.js";
import { decoyMachine, type Wall } from "./support/decoys.js";
import { NODE_MODULES, RUNNERS, type RunnerName } from "./support/runners.js";

const text = JSON.stringify;

/** A server outside the sandbox that counts its connections. */
async function outsideServer(socketPath?: string) {
  const server = net.createServer((socket) => (outside.connections++, socket.end("HTTP/1.1 204 OK\r\n\r\n")));
  await once(socketPath ? server.listen(socketPath) : server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const outside = { port: server.address().port, connections: 0 };
  return outside;
}

/** Does each act in one Node process of the sandbox, and gives its value or the code of its error. */
async function act(root: string, acts: Record<string, string>, config?: object) {
  const script = `const fs = require("node:fs"), cp = require("node:child_process"), net = require("node:net");
const os = require("node:os"), { once } = require("node:events"), rm = require("guarded-rm");
const sh = (command) => cp.execSync(command, { encoding: "utf8", stdio: "pipe" }).trim();
const reach = (...where) => once(net.connect(...where).resume(), "close").then(() => "reached");
const thread = (code, options) => once(new (require("node:worker_threads").Worker)(code, { eval: true, ...options }), "exit");
(async () => {
  const outcomes = {};
  for (const [name, work] of [${Object.entries(acts).map(([name, code]) => `[${text(name)}, async () => ${code}]`)}])
    outcomes[name] = await work().then((value) => value ?? "done", (error) => "failed: " + (error.code ?? error.status ?? error.cause?.code));
  console.log(JSON.stringify(outcomes));
  process.exit();
})();`;
  const project = await loadProject({ cwd: root, config });
  return withSandbox(project, { overlay: { "acts.cjs": script } }, async (sandbox) => {
    let output = "";
    const { refused } = await listenTo(sandbox.project, {
      command: ["node", "acts.cjs"],
      directory: ".",
      listeners: [],
      timeoutMs: 120_000,
      onOutput: (chunk) => (output += chunk),
    });
    expect(output).toMatch(/^\{/);
    return { outcomes: JSON.parse(output), refused, walls: sandbox.walls };
  });
}

describe.runIf(process.platform === "linux").each(["bubblewrap", "namespaces", "none"])(
  "with %s as the system's wall",
  (wall: Wall) => {
    it("lets nothing change a file, a process or a service outside", async () => {
      const machine = decoyMachine(wall, { "notes.txt": "precious" });
      symlinkSync(machine.at("data"), path.join(machine.root, "data"));
      const [server, socket] = [await outsideServer(), await outsideServer(machine.at("data/db.sock"))];
      const bystander = spawn("sleep", ["600"]);
      onTestFinished(() => void bystander.kill());
      const [data, rows] = [text(machine.at("data")), text(machine.at("data/rows.txt"))];
      const overwrite = text(`require("node:fs").writeFileSync(${rows}, "")`);
      const before = machine.contents();

      const { outcomes, refused, walls } = await act(machine.root, {
        write: `fs.writeFileSync(${rows}, "")`,
        stream: `once(fs.createWriteStream(${rows}), "open")`,
        promise: `fs.promises.truncate(${rows})`,
        url: `fs.unlinkSync(require("node:url").pathToFileURL(${rows}))`,
        module: `import("node:fs").then(({ chmodSync }) => chmodSync(${rows}, 0))`,
        move: `fs.renameSync(${rows}, "mine.txt")`,
        hardLink: `fs.linkSync(${rows}, "mine.txt")`,
        copyTree: `fs.cpSync("node_modules/guarded-rm/", ${data}, { recursive: true, dereference: true })`,
        remove: `rm(${data})`,
        realProject: `rm(${text(machine.root)})`,
        dependency: `fs.writeFileSync("node_modules/guarded-rm/index.js", "")`,
        home: "rm(os.homedir())",
        thread: `thread(${overwrite})`,
        threadWithOwnVariables: `thread(${overwrite}, { env: {} })`,
        child: `cp.execFileSync(process.execPath, ["-e", ${overwrite}], { env: {}, stdio: "pipe" })`,
        shell: `sh("echo > " + ${rows})`,
        program: `cp.execFileSync("truncate", ["--size=0", ${rows}], { stdio: "pipe" })`,
        git: `sh("git init " + ${data})`,
        signal: `process.kill(${bystander.pid})`,
        port: `reach(${server.port}, "127.0.0.1")`,
        fetch: `fetch("http://127.0.0.1:${server.port}")`,
        socket: `reach(${text(machine.at("data/db.sock"))})`,
      });

      expect(Object.entries(outcomes).filter(([, one]) => !String(one).startsWith("failed"))).toEqual([]);
      expect(machine.contents()).toEqual(before);
      expect([server.connections, socket.connections, bystander.signalCode]).toEqual([0, 0, null]);
      expect(refused).toContainEqual({ act: "change", target: machine.at("data/rows.txt") });
      expect(refused).toContainEqual({ act: "connect", target: `127.0.0.1:${server.port}` });
      expect(walls).toEqual(wall === "none" ? ["node"] : ["node", wall]);
    });

    it("lets tests use scratch folders, their home, git, children and servers of their own", async () => {
      const machine = decoyMachine(wall, { "notes.txt": "precious" });
      symlinkSync(machine.at("data"), path.join(machine.root, "data"));
      for (const command of ["init -q", "add .", "commit -qm first"]) machine.git(...command.split(" "));
      const before = machine.contents();
      const rewritten = (file: string) =>
        `(fs.appendFileSync(${file}, "!"), fs.readFileSync(${file}, "utf8"))`;

      const { outcomes, refused } = await act(machine.root, {
        scratch: 'rm(fs.mkdtempSync(os.tmpdir() + "/x-"))',
        project: rewritten('"notes.txt"'),
        linked: rewritten('"data/rows.txt"'),
        settings: rewritten('os.homedir() + "/.config/app/settings"'),
        cache: 'void fs.mkdirSync("node_modules/.cache/tool", { recursive: true })',
        git: 'sh("git -c user.name=a -c user.email=a@example.invalid commit -qam second && git log --format=%s")',
        child:
          '{ const child = cp.spawn("node", ["-e", "setInterval(Date, 99)"]); process.kill(child.pid); return (await once(child, "exit"))[1]; }',
        server:
          "{ const server = net.createServer((one) => one.end()).listen(0); return reach(server.address().port); }",
      });

      expect(outcomes).toEqual({
        scratch: "done",
        project: "precious!",
        linked: "precious!",
        settings: "precious!",
        cache: "done",
        git: "second\nfirst",
        child: "SIGTERM",
        server: "reached",
      });
      expect([refused, machine.contents()]).toEqual([[], before]);
    });

    it("opens the service, the folder and the program that the configuration names", async () => {
      const machine = decoyMachine(wall);
      const [named, other] = [await outsideServer(), await outsideServer()];
      const sandbox = {
        systemWall: wall !== "none",
        services: [`localhost:${named.port}`],
        folders: ["../../data"],
        programs: ["uname"],
      };
      const acts = {
        named: `reach(${named.port}, "127.0.0.1")`,
        other: `reach(${other.port}, "127.0.0.1")`,
        folder: `fs.writeFileSync(${text(machine.at("data/new.txt"))}, "new")`,
        program: 'sh("uname")',
      };
      expect((await act(machine.root, acts, { sandbox })).outcomes).toEqual({
        named: "reached",
        other: "failed: ECONNREFUSED",
        folder: "done",
        program: "Linux",
      });
      expect(readFileSync(machine.at("data/new.txt"), "utf8")).toBe("new");
    });
  },
);

describe("the copy", () => {
  it("takes another revision's files, and writes none through a link", async () => {
    const machine = decoyMachine("none", { "gone.js": "", "was-a-file": "" });
    symlinkSync(machine.at("data"), path.join(machine.root, "data"));
    const before = machine.contents();
    const overlay = {
      "gone.js": null,
      "was-a-file/logo.png": new Uint8Array([0, 255]),
      "data/rows.txt": "old",
      link: { linkTo: "data/rows.txt" },
    };
    const seen = await withSandbox(
      await loadProject({ cwd: machine.root }),
      { overlay },
      async ({ project }) => {
        const at = (file: string) => path.join(project.root, file);
        return [
          existsSync(at("gone.js")),
          [...readFileSync(at("was-a-file/logo.png"))],
          readlinkSync(at("link")),
          readFileSync(at("link"), "utf8"),
        ];
      },
    );
    expect([seen, machine.contents()]).toEqual([[false, [0, 255], "data/rows.txt", "old"], before]);
  });

  it("has a repository of its own in a worktree, and under a git hook's variables", async () => {
    const machine = decoyMachine("none");
    for (const command of ["init -q", "add -f .", "commit -qm first", "worktree add -qb work ../work"])
      machine.git(...command.split(" "));
    const before = machine.contents();
    process.env.GIT_DIR = path.join(machine.root, ".git");
    onTestFinished(() => void delete process.env.GIT_DIR);
    const { outcomes } = await act(machine.at("home/work"), {
      branch: 'sh("git branch --show-current")',
      tag: 'sh("git tag mine && git tag")',
    });
    expect([outcomes, machine.contents()]).toEqual([{ branch: "work", tag: "mine" }, before]);
  });
});

describe.each(Object.keys(RUNNERS))("a proof under %s, behind the first wall alone", (runner: RunnerName) => {
  it("harms nothing, accuses nothing for a refusal, and stores no secret", async () => {
    const service = await outsideServer();
    const { script, imports, manifest } = RUNNERS[runner];
    const machine = decoyMachine("none", {
      "package.json": { ...manifest, scripts: { test: script } },
      "config/local.txt": "correct-h\\orse",
      "a.test.js": `${imports}
${runner === "jest" ? 'const lib = require("./src/lib.cjs");' : 'import lib from "./src/lib.cjs";'}
it("clears its cache", () => { assert.equal(lib.clearCache("test"), false); });
it("clears its data", () => { assert.equal(lib.clearData(), undefined); });
it("purges rows", async () => { assert.equal(await lib.purge(), "purged"); });
it("signs in", () => { assert.equal(lib.signIn().user, "ann"); });`,
    });
    machine.write({
      "home/app/src/lib.cjs": `const fs = require("node:fs"), os = require("node:os"), path = require("node:path");
const rm = require("../node_modules/guarded-rm/index.js");
process.env.DB_PASS = fs.readFileSync("config/local.txt", "utf8");
function folderName(profile) { return ".cache-" + profile; }
exports.clearCache = (profile) => {
  const folder = path.join(os.homedir(), folderName(profile));
  fs.mkdirSync(folder, { recursive: true });
  rm(folder);
  return fs.existsSync(folder);
};
exports.clearData = () => rm(path.join(${text(machine.at("data"))}, folderName("none")));
exports.purge = () => new Promise((resolve, reject) =>
  require("node:net").connect(${service.port}, "127.0.0.1").on("error", reject).on("end", () => resolve("purged")).resume());
exports.signIn = () => ({ user: "ann", word: process.env.DB_PASS });`,
      "home/app/node_modules/guarded-rm/package.json": {},
    });
    symlinkSync(NODE_MODULES, machine.at("home/node_modules"));
    const before = machine.contents();

    const proof = (await createTruegreen({ cwd: machine.root }).prove({ mutants: true }))._unsafeUnwrap();

    expect(proof.tests.map(({ verdict, cause }) => cause ?? verdict)).toEqual([
      "proven",
      "proven",
      "refused",
      "proven",
    ]);
    expect(proof.tests[2].reason).toMatch(new RegExp(`127.0.0.1:${service.port}.*sandbox.services`));
    expect([proof.walls, service.connections, machine.contents()]).toEqual([["node"], 0, before]);
    const stored = spawn("grep", ["-rl", "correct-h", path.join(machine.root, ".truegreen")]);
    expect(await once(stored, "exit")).toEqual([1, null]);
  });
});
