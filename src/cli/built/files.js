// What `make build` wrote: the engine and the page.

import { existsSync, readFileSync } from "node:fs";
import { Engine } from "../../api/engine.js";
import { Failure } from "../terminal/output.js";
import { words } from "../words/index.js";

/** @param {string} name */
function built(name) {
  const url = new URL(`../../../build/${name}`, import.meta.url);
  if (!existsSync(url)) throw new Failure(words.notBuilt(`build/${name}`));
  return url;
}

export const pageUrl = () => built("index.html");

/** Compiles on this thread, which starts sooner than waiting for another. */
export const compileEngine = () => new WebAssembly.Module(readFileSync(built("engine.wasm")));

export const loadEngine = () => new Engine(compileEngine());
