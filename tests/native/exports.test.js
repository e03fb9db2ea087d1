import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { wasm } from "../support/engine.js";

test("the native suites call every export", () => {
  const folder = new URL(".", import.meta.url);
  const suites = readdirSync(folder).filter((name) => name.endsWith(".c"));
  const source = suites.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  const names = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  assert.ok(names.includes("api_limits"));
  const uncalled = names.filter((name) => name.startsWith("api_") && !source.includes(`${name}(`));
  assert.deepEqual(uncalled, []);
});
