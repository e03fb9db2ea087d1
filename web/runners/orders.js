// What both examining workers do: reply to one order at a time, off the main thread and outside the
// sandbox. The student's code never runs in them. They are stopped by being terminated.
import { Engine } from "../../src/api/engine.js";

/** @import { Order, Reply, Status } from "./contract/types.js" */

/** @param {Status} status */
const report = (status) => postMessage({ status });

/** @param {(engine: Engine, order: Order, report: (status: Status) => void) => Promise<Reply>} replyTo */
export function takeOrders(replyTo) {
  // The first message is the engine.
  self.onmessage = ({ data: wasm }) => {
    const engine = new Engine(new WebAssembly.Module(wasm));
    self.onmessage = async ({ data: { order } }) => {
      if (!order) return;
      const reply = await replyTo(engine, order, report).catch((error) => {
        console.error(error);
        return { kind: "trouble", id: "runtime" };
      });
      postMessage({ reply });
    };
  };
}
