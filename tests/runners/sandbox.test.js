// Pasted Python can call JavaScript, so it is the way to try the sandbox's walls.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { builtOf, runOf } from "../../web/runners/sandbox/replies.js";
import { until } from "../browsers/drivers.js";
import { folder, openRunner } from "../support/runner.js";
import { NETWORK, outcomesProgram, reachingProgram, STORAGE, WINDOW } from "./reaching.js";

const heard = new Set();
const server = createServer(async ({ url }, response) => {
  const [, way] = url.match(/^\/reach\/([\w-]+)/) ?? [];
  if (way) heard.add(way);
  const isPage = url === "/";
  response.setHeader("content-type", isPage ? "text/html" : "text/javascript");
  response.setHeader("access-control-allow-origin", "*");
  response.end(await readFile(join(folder, isPage ? "index.html" : url)).catch(() => ""));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());
const host = `127.0.0.1:${server.address().port}`;

async function tryEveryWay({ build, run }) {
  heard.clear();
  await build("python", reachingProgram(host));
  assert.equal((await run("")).stderr, "");
  await build("python", outcomesProgram);
  const outcomes = await until("every try to end", async () => {
    const { stdout } = await run("");
    return !stdout.includes("pending") && JSON.parse(stdout);
  });
  assert.deepEqual(Object.keys(outcomes), Object.keys({ ...NETWORK, ...STORAGE, ...WINDOW }));
  return Object.keys(outcomes).filter((way) => outcomes[way] === "reached");
}

test("pasted code reaches no network, storage or DOM", async () => {
  const reached = await tryEveryWay(await openRunner(`http://${host}/`));
  assert.deepEqual({ reached, heard: [...heard] }, { reached: [], heard: [] });
});

test("without the frame's walls, the same code reaches the server and the storage", async () => {
  const runner = await openRunner(`http://${host}/`);
  await runner.page.evaluate(() => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLIFrameElement.prototype, "srcdoc");
    Object.defineProperty(HTMLIFrameElement.prototype, "srcdoc", {
      set(text) {
        this.removeAttribute("sandbox");
        set.call(this, text.replace(/<meta.*?>/, ""));
      },
    });
  });
  const reached = await tryEveryWay(runner);
  assert.deepEqual([...heard].sort(), Object.keys(NETWORK).sort());
  for (const way of Object.keys(STORAGE)) assert.ok(reached.includes(way), way);
});

test("a forged reply is cut down to the promised types and sizes", () => {
  const run = runOf({
    stdout: { toString: "x" },
    stderr: "e".repeat(1e6),
    status: "0",
    stopped: "<b>",
    site: { line: 1.5, message: ["x"], kind: "constructor" },
    extra: 1,
  });
  assert.deepEqual([run.stdout, run.stderr.length, run.status], ["", 4096, null]);
  assert.deepEqual([run.stopped, run.extra], [undefined, undefined]);
  assert.deepEqual(run.site, { line: undefined, message: undefined, kind: undefined });

  const built = builtOf({ files: "x", warnings: Array(1e6), refusal: { errors: [null] } });
  assert.deepEqual([built.files, built.warnings.length], [[], 50]);
  assert.deepEqual(built.refusal.errors, [{ line: 0, message: "" }]);
});
