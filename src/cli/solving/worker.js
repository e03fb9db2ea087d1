// One of the crew.

import { parentPort, workerData } from "node:worker_threads";
import { Engine } from "../../api/engine.js";
import { solve } from "./solve.js";

/** @type {import("./crew.js").Orders} */
const { module, codes, task, taken } = workerData;
const engine = new Engine(module);

for (let index = Atomics.add(taken, 0, 1); index < codes.length; index = Atomics.add(taken, 0, 1)) {
  parentPort?.postMessage({ index, result: solve(engine, codes[index], task) });
}
