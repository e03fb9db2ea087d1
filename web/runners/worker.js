// Examines the programs that run in the sandbox. Its script comes with each pack, to keep the page
// small.
import { examine } from "./examine.js";
import { takeOrders } from "./orders.js";
import { Sandbox } from "./sandbox/index.js";

/** @type {() => Promise<MessagePort>} Only the page can make a frame. */
function openSandbox() {
  const { port1, port2 } = new MessageChannel();
  postMessage({}, { transfer: [port2] });
  return new Promise((opened) => addEventListener("message", () => opened(port1), { once: true }));
}

const sandbox = new Sandbox(openSandbox, () => postMessage({}));
takeOrders((engine, order, report) => examine(engine, sandbox, order, report));
