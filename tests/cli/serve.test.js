import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, cli, start } from "../support/cli.js";

async function serve(t, ...args) {
  const [printed] = await once(start(t, ["serve", ...args]).stdout, "data");
  assert.match(String(printed), /^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  return new URL(String(printed));
}

test("it serves the page and nothing else", async (t) => {
  const address = await serve(t, "--port", "0");
  const page = readFileSync(new URL("../../build/index.html", import.meta.url), "utf8");
  for (const path of ["", "index.html?from=chat"]) {
    const response = await fetch(address + path);
    assert.equal(response.headers.get("content-type"), "text/html; charset=utf-8");
    assert.ok((await response.text()) === page);
  }
  for (const path of ["engine.wasm", "package.json", "..%2fpackage.json", "/", "%"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
  assert.equal((await fetch(address, { method: "POST" })).status, 405);
});

test("a second server takes a free port, unless it was told which", async (t) => {
  const first = await serve(t);
  const second = await serve(t);
  assert.notEqual(second.port, first.port);
  assert.equal((await fetch(second, { method: "HEAD" })).status, 200);
  assertRefused(cli(["serve", "--port", first.port]), /another program is using it/);
});
