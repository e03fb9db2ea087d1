// Runs `checkProgram` on a thread of its own, since the engine holds a thread for seconds. Processes
// and folders stay with the main thread, which is always free to hear a Ctrl+C and clear them away.

import { Worker } from "node:worker_threads";

/** @import { Host } from "../../check/examiner.js" */
/** @import { checkProgram } from "../../check/index.js" */

/**
 * @typedef {object} Setting
 * @property {WebAssembly.Module} module The engine.
 * @property {import("../../check/subject.js").Task} task
 * @property {number} seconds The time for one run.
 * @property {number} jobs The most runs at once.
 * @property {AbortSignal} interruption
 */

/** @type {(setting: Setting, host: Host) => ReturnType<typeof checkProgram>} */
export async function examine({ module, task, jobs, interruption }, { run, report, isolated }) {
  interruption.throwIfAborted();
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { module, task, jobs, isolated },
  });
  /** @type {Promise<void>[]} */
  const runs = [];
  const interrupt = () => worker.emit("error", interruption.reason);
  interruption.addEventListener("abort", interrupt);
  try {
    return await new Promise((resolve, reject) => {
      worker.on("error", reject).on("message", ({ id, input, progress, result }) => {
        if (result) resolve(result);
        else if (progress) report(progress);
        else runs.push(run(input).then((made) => worker.postMessage({ id, run: made }), reject));
      });
    });
  } finally {
    interruption.removeEventListener("abort", interrupt);
    await worker.terminate();
    await Promise.all(runs);
  }
}
