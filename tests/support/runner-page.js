// The script of the page that runner.js opens.
import { newRunner } from "../../web/runners/index.js";
import { loadPack } from "../../web/runners/packs/load.js";
import { openFrame } from "../../web/runners/sandbox/frame.js";
import { Sandbox } from "../../web/runners/sandbox/index.js";

const parts = new Map();
let frame;

async function openSandbox(name) {
  const { port1, port2 } = new MessageChannel();
  frame?.remove();
  frame = openFrame(await loadPack(name, parts, new AbortController().signal), port2);
  return port1;
}

Object.assign(window, { newRunner, sandbox: new Sandbox(openSandbox, () => frame.remove()) });
