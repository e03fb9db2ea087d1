// The main thread's engine, for quick calls. compute.js has the slow ones.
import { Engine } from "../../src/api/engine.js";

/** @typedef {import("../../src/api/learn.js").Call} Ask */

/**
 * @typedef {object} PageEngine
 * @property {Engine} core
 * @property {Uint8Array<ArrayBuffer>} wasm For the worker.
 * @property {import("../../src/api/types.js").Limits} limits
 * @property {Ask} ask A quick call, remembered so that views can simply ask again on every draw.
 * @property {<Value>(key: string, work: () => Value) => Value} remember The same for a value that
 *   takes many calls. It must depend on nothing but its key.
 * @property {(key: string) => any} recall A value that is still remembered, to work out another from.
 */

const REMEMBERED_VALUES = 100; // more than one draw asks for

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @returns {Promise<PageEngine>}
 */
export async function startEngine(wasm) {
  const core = await Engine.load(wasm);

  /** @type {Map<string, any>} */
  const remembered = new Map();
  /** @type {PageEngine["remember"]} */
  function remember(key, work) {
    const value = remembered.get(key) ?? work();
    remembered.delete(key);
    remembered.set(key, value);
    if (remembered.size > REMEMBERED_VALUES) remembered.delete([...remembered.keys()][0]);
    return value;
  }
  /** @type {Ask} */
  const ask = (name, ...args) =>
    remember([name, ...args].join(" "), () => core.call(name, ...args));
  return {
    core,
    wasm,
    limits: core.call("limits"),
    ask,
    remember,
    recall: (key) => remembered.get(key),
  };
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
