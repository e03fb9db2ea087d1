// The one door to the worker.
import { wasm } from "./engine.js";

/** @import { Order, Report } from "./worker.js" */

/** @type {Worker | null} */
let worker = null;
/** @type {string | undefined} */
let workerAddress;

/**
 * Starts a call. The last report has the status "done" or "failed".
 * @param {Order} order
 * @param {(report: Report) => void} onReport
 */
export function runInBackground(order, onReport) {
  const fail = () => {
    stopBackground();
    onReport({ status: "failed", value: null, done: 0, ms: 0 });
  };
  try {
    if (!worker) {
      workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
      worker = new Worker(workerAddress);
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

export function stopBackground() {
  if (!worker) return;
  worker.onmessage = null;
  worker.onerror = null;
  worker.terminate();
  worker = null;
}
