// Runs `checkProgram` on a thread of its own, since the engine holds a thread for seconds. Processes
// and folders stay with the main thread, which is always free to hear a Ctrl+C and clear them away.

import { on } from "node:events";
import { Worker } from "node:worker_threads";

/** @import { Host } from "../../check/examiner.js" */
/** @import { checkProgram } from "../../check/index.js" */

/**
 * @typedef {object} Setting
 * @property {WebAssembly.Module} module The engine.
 * @property {import("../../check/subject.js").Task} task
 * @property {number} seconds The time for one run.
 * @property {AbortSignal} interruption
 */

/** @type {(setting: Setting, host: Host) => ReturnType<typeof checkProgram>} */
export async function examine({ module, task, interruption }, host) {
  interruption.throwIfAborted();
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { module, task },
  });
  const messages = on(worker, "message", { signal: interruption });
  try {
    for (;;) {
      const [{ input, progress, result }] = (await messages.next()).value;
      if (result) return result;
      if (progress) await host.report(progress);
      else worker.postMessage(await host.run(input));
    }
  } finally {
    await messages.return?.();
    await worker.terminate();
  }
}
