// The shipped engine, as `make build` wrote it.

import { readFileSync } from "node:fs";
import { Engine } from "../../src/api/engine.js";

export const wasm = readFileSync(new URL("../../build/engine.wasm", import.meta.url));
export const engine = await Engine.load(wasm);
