// The thread that thinks about one program. It asks the main thread for every run.

import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { Engine } from "../../api/engine.js";
import { checkProgram } from "../../check/index.js";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);

const { tests, skipped, finding } = await checkProgram(
  new Engine(workerData.module),
  workerData.task,
  {
    async run(input) {
      port.postMessage({ input });
      const [run] = await once(port, "message");
      return run;
    },
    report: (progress) => port.postMessage({ progress }),
  },
);
port.postMessage({ result: { tests, skipped, finding } });
