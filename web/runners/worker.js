// The examining worker. It replies to one order at a time, off the main thread and outside the
// sandbox: the student's code never runs in it. It is stopped by being terminated.
import { Engine } from "../../src/api/engine.js";
import { examine } from "./examine.js";
import { javaReply } from "./java/index.js";
import { Sandbox } from "./sandbox/index.js";

/** @import { Order, Reply, Status } from "./contract/types.js" */

/** @type {() => Promise<MessagePort>} Only the page can make a frame. */
function openSandbox() {
  const { port1, port2 } = new MessageChannel();
  postMessage({}, { transfer: [port2] });
  return new Promise((opened) => addEventListener("message", () => opened(port1), { once: true }));
}

const sandbox = new Sandbox(openSandbox, () => postMessage({}));

/** @param {Status} status */
const report = (status) => postMessage({ status });

/** @type {(engine: Engine, order: Order) => Promise<Reply>} */
const replyTo = (engine, order) =>
  order.language === "java"
    ? javaReply(engine, order, report)
    : examine(engine, sandbox, order, report);

// The first message is the engine.
self.onmessage = ({ data: wasm }) => {
  const engine = new Engine(new WebAssembly.Module(wasm));
  self.onmessage = async ({ data: { order } }) => {
    if (!order) return;
    const reply = await replyTo(engine, order).catch((error) => {
      console.error(error);
      return { kind: "trouble", id: "runtime" };
    });
    postMessage({ reply });
  };
};
