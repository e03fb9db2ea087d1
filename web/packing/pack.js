// Packs parts, one after another, into the digits that unpack.js reads.
import { readFileSync } from "node:fs";

/**
 * @param {Record<string, Uint8Array | string>} parts
 * @param {boolean} isCode Whether they are WebAssembly code.
 */
export function pack(parts, isCode) {
  const module = new WebAssembly.Module(readFileSync("build/pack.wasm"));
  const packer = /** @type {Packer} */ (new WebAssembly.Instance(module).exports);
  const memory = Buffer.from(packer.memory.buffer);
  const text = Buffer.concat(Object.values(parts).map((part) => Buffer.from(part)));
  memory.set(text, packer.input());
  const start = packer.pack(text.length, isCode);
  const lengths = Object.entries(parts).map(([name, part]) => [name, Buffer.byteLength(part)]);
  return {
    digits: memory.toString("ascii", start, memory.indexOf(0, start)),
    lengths: Object.fromEntries(lengths),
  };
}
