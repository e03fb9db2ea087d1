// The thread that thinks about one program. It asks the main thread for every run.

import { parentPort, workerData } from "node:worker_threads";
import { Engine } from "../../api/engine.js";
import { checkProgram } from "../../check/index.js";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);

const { module, task, jobs, isolated } = workerData;

/** @type {((run: import("../../check/judge.js").Run) => void)[]} By the run's id. */
const deliveries = [];
port.on("message", ({ id, run }) => deliveries[id](run));

const { tests, skipped, finding } = await checkProgram(new Engine(module), task, {
  jobs,
  isolated,
  run: (input) =>
    new Promise((resolve) => port.postMessage({ id: deliveries.push(resolve) - 1, input })),
  report: (progress) => port.postMessage({ progress }),
});
port.postMessage({ result: { tests, skipped, finding } });
