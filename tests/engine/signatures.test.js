// JavaScript passes wasm whatever it is given, so nothing else would notice a call whose C and
// whose type have drifted apart.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wasm } from "../support/engine.js";

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");

/** How engine.js passes a value of each type. */
const C_TYPES = {
  string: ["const char *"],
  Direction: ["const char *"],
  number: ["int"],
  boolean: ["int"],
  Uint8Array: ["const unsigned char *", "int"],
};

function typedCalls() {
  const calls = {};
  const [, typedef] = source("api/types.js").split("@typedef {object} Calls");
  for (const [, type, name] of typedef.matchAll(/@property \{(.*)\} (\w+)$/gm)) {
    const alias = /^Calls\["(\w+)"\]$/.exec(type)?.[1];
    const parameters = [...type.split(") =>")[0].matchAll(/: (\w+)/g)];
    calls[name] = alias ? calls[alias] : parameters.flatMap(([, each]) => C_TYPES[each]);
  }
  return calls;
}

const callName = (exported) => exported.slice(4).replace(/_(.)/g, (_, c) => c.toUpperCase());

test("each export takes in C what its JavaScript type says", () => {
  const declarations = source("engine/exports/exports.h").matchAll(
    /^EXPORT .*?(api_\w+)\(([^)]*)\)/gm,
  );
  const declared = [...declarations].map(([, name, list]) => [
    callName(name),
    list === "void" ? [] : list.split(",").map((each) => each.replace(/\w+$/, "").trim()),
  ]);
  assert.deepEqual(Object.fromEntries(declared), typedCalls());
});

test("the built engine has those exports and no others, each with as many parameters", () => {
  const env = { host_should_stop() {}, emscripten_notify_memory_growth() {} };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { env });
  const built = Object.keys(exports)
    .filter((name) => name.startsWith("api_"))
    .map((name) => [callName(name), exports[name].length]);
  const typed = Object.entries(typedCalls()).map(([name, types]) => [name, types.length]);
  assert.deepEqual(Object.fromEntries(built), Object.fromEntries(typed));
});
