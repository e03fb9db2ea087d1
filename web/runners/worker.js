// Examines one program at a time, off the main thread and outside the sandbox. The student's code
// never runs here. It is stopped by being terminated.
import { Engine } from "../../src/api/engine.js";
import { examine } from "./examine.js";
import { javaReply } from "./java/index.js";
import { Sandbox } from "./sandbox/index.js";

/** @import { Order, PackName, Reply, Status } from "./types.js" */

/** @param {Status} status */
const report = (status) => postMessage({ status });

/** @type {(wants: PackName) => Promise<MessagePort>} Only the page can load a pack and make a frame. */
function openSandbox(wants) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wants }, { transfer: [port2] });
  return new Promise((opened) => addEventListener("message", () => opened(port1), { once: true }));
}

/** @type {(engine: Engine, sandbox: Sandbox, order: Order) => Promise<Reply>} */
async function replyTo(engine, sandbox, order) {
  try {
    if (order.language === "java") return await javaReply(engine, order, report);
    return await examine(engine, sandbox, order, report);
  } catch {
    return { kind: "trouble", id: "runtime" };
  }
}

// The first message is the engine.
self.onmessage = ({ data: wasm }) => {
  const engine = new Engine(new WebAssembly.Module(wasm));
  const sandbox = new Sandbox(openSandbox);
  self.onmessage = async ({ data: { order } }) => {
    if (order) postMessage({ reply: await replyTo(engine, sandbox, order) });
  };
};
