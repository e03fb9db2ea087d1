// Packs bytes into the digits that unpack.js reads.
import { readFileSync } from "node:fs";

/** @param {Uint8Array} bytes */
export function pack(bytes) {
  const module = new WebAssembly.Module(readFileSync("build/pack.wasm"));
  const packer = /** @type {Packer} */ (new WebAssembly.Instance(module).exports);
  const memory = Buffer.from(packer.memory.buffer);
  memory.set(bytes, packer.input());
  const start = packer.pack(bytes.length);
  return memory.toString("ascii", start, memory.indexOf(0, start));
}
