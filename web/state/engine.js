// The main thread's engine, for quick calls. compute.js has the slow ones.
import { Engine, EngineFault } from "../../src/api/engine.js";

/** @typedef {import("../../src/api/learn.js").Call} Ask */

/**
 * The page starts on a part of the engine, in which a call may trap. See web/starter.js.
 * @typedef {object} EngineBytes
 * @property {() => BufferSource} whole It is unpacked if need be.
 * @property {() => BufferSource} atHand The starter, until the whole engine has been unpacked.
 */

/**
 * @typedef {object} PageEngine
 * @property {Engine} core
 * @property {EngineBytes} wasm For the workers.
 * @property {import("../../src/api/types.js").Limits} limits
 * @property {Ask} ask A quick call, remembered so that views can simply ask again on every draw.
 * @property {<Value>(key: string, work: () => Value) => Value} remember The same for a value that
 *   takes many calls. It must depend on nothing but its key.
 * @property {(key: string) => any} recall A value that is still remembered, to work out another from.
 */

const REMEMBERED_VALUES = 100; // more than one draw asks for

/**
 * Moves to the whole engine at the first trap. No result depends on an earlier call, so the call
 * that trapped can simply be made again.
 * @param {EngineBytes} wasm
 */
function growingEngine(wasm) {
  const core = new Engine(new WebAssembly.Module(wasm.atHand()));
  const watchInStarter = core.watch.bind(core);
  core.watch = (watcher, name, ...args) => {
    try {
      return watchInStarter(watcher, name, ...args);
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      const whole = new Engine(new WebAssembly.Module(wasm.whole()));
      core.watch = whole.watch.bind(whole);
      return core.watch(watcher, name, ...args);
    }
  };
  return core;
}

/** @type {(starter: BufferSource, unpackWhole?: () => BufferSource) => PageEngine} */
export function startEngine(starter, unpackWhole = () => starter) {
  /** @type {BufferSource | undefined} */
  let whole;
  const wasm = { whole: () => (whole ??= unpackWhole()), atHand: () => whole ?? starter };
  const core = growingEngine(wasm);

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
