// The main thread's engine, for quick calls. compute.js has the slow ones.
import { Engine } from "../../src/api/engine.js";

/** @import { Calls, Limits } from "../../src/api/types.js" */

const REMEMBERED_CALLS = 100; // more than one draw asks for

/** @type {Engine} */
export let engine;
/** @type {Limits} */
export let limits;
/** @type {Uint8Array<ArrayBuffer>} */
export let wasm;

export async function startEngine() {
  const binary = atob(PACKED_ENGINE);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  wasm = new Uint8Array(await new Response(unpacked).arrayBuffer());
  engine = await Engine.load(wasm);
  limits = engine.call("limits");
}

/** @type {Map<string, any>} */
const remembered = new Map();

/**
 * A quick call, remembered so that views can simply ask again on every draw.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} args
 * @returns {ReturnType<Calls[Name]>}
 */
export function ask(name, ...args) {
  const key = [name, ...args].join(" ");
  const reply = remembered.get(key) ?? engine.call(name, ...args);
  remembered.delete(key);
  remembered.set(key, reply);
  if (remembered.size > REMEMBERED_CALLS) remembered.delete([...remembered.keys()][0]);
  return reply;
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
