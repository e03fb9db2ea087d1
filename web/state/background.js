// The one door to the worker.

/** @import { Order, Report } from "./worker.js" */

/** @typedef {ReturnType<typeof newBackground>} Background */

/** @param {BufferSource} wasm The worker starts with the first call, and again after a stop. */
export function newBackground(wasm) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {string | undefined} */
  let address;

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
        worker.postMessage(wasm);
      }
      worker.onmessage = ({ data }) => onReport(data);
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
