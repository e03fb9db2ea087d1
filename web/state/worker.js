// Runs one engine call at a time, off the main thread. It is cancelled by being terminated.
import { Engine, timeLimit } from "../../src/api/engine.js";

/** @import { Calls } from "../../src/api/types.js" */
/** @typedef {{ name: keyof Calls, args: any, seconds: number }} Order */
/** @typedef {{ status: "running" | "done" | "failed", value: any, done: number, ms: number }} Report */

const REPORT_EVERY_MS = 100;

/** @type {(engine: Engine, order: Order) => void} */
function run(engine, { name, args, seconds }) {
  const start = performance.now();
  const timeIsUp = timeLimit(seconds * 1000);
  let nextReport = start;
  let reached = 0;
  /** @type {(status: Report["status"], value: unknown, done: number) => void} */
  const report = (status, value, done) =>
    postMessage({ status, value, done, ms: performance.now() - start });

  /** @type {import("../../src/api/engine.js").Watcher<any>} */
  const watcher = (done, partial) => {
    reached = done;
    if (performance.now() >= nextReport) {
      nextReport = performance.now() + REPORT_EVERY_MS;
      report("running", partial(), done);
    }
    return timeIsUp();
  };
  try {
    report("done", engine.watch(watcher, name, ...args), reached);
  } catch {
    report("failed", null, 0);
  }
}

// The first message is the engine, and the rest are orders.
self.onmessage = ({ data: wasm }) => {
  const engine = new Engine(new WebAssembly.Module(wasm));
  self.onmessage = ({ data: order }) => run(engine, order);
};
