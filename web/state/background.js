// The one door to the worker.

/** @import { Order, Report } from "./worker.js" */

/** @typedef {ReturnType<typeof newBackground>} Background */

/** @param {import("./engine.js").EngineBytes} wasm The worker starts with the first call, and again after a stop. */
export function newBackground(wasm) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {string | undefined} */
  let address;
  /** @type {BufferSource | undefined} */
  let given;

  function stop() {
    if (!worker) return;
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
    worker = null;
  }

  /**
   * Starts a call. The last report has the status "done" or "failed".
   * @param {Order} order
   * @param {(report: Report) => void} onReport
   */
  function run(order, onReport) {
    const fail = () => {
      stop();
      onReport({ status: "failed", value: null, done: 0, ms: 0 });
    };
    try {
      if (!worker) {
        address ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
        worker = new Worker(address);
        given = wasm.atHand();
        worker.postMessage(given);
      }
      worker.onmessage = ({ data }) => {
        if (data.status !== "failed" || given === wasm.whole()) return onReport(data);
        // The starter may only have lacked a function.
        stop();
        run(order, onReport);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      worker.postMessage(order);
    } catch {
      queueMicrotask(fail);
    }
  }

  return { run, stop };
}
