// The door to the wasm engine, and the only file that touches its memory.

import { legacyHookDecode } from "./decoding.js";

/** @import { Calls } from "./types.js" */

/**
 * Hears from a long call about once a millisecond. Returning true stops the call.
 * @template Result
 * @typedef {(done: number, partial: () => Result | null) => boolean} Watcher
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} malloc
 * @property {(address: number) => void} free
 * @property {() => void} _initialize
 */

/** The engine trapped or ran out of memory. The next call starts a fresh one. */
export class EngineFault extends Error {}

/** An argument was out of range, or a puzzle code was not valid. */
export class EngineRefusal extends RangeError {}

const MOST_BYTES_PER_UNIT = 3; // of a string, in UTF-8
const INBOX_BYTES = 4096; // enough for the code of any board
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {string} call */
const exportName = (call) => `api_${call.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`)}`;

export class Engine {
  /** @type {WebAssembly.Module} */
  #module;
  /** @type {Exports | null} */
  #exports = null;
  /** @type {Watcher<any> | null} */
  #watcher = null;
  /** @type {{ memory: Uint8Array, inbox: Uint8Array } | null} */
  #views = null;
  /** The address of some room that is kept for a call's first argument. */
  #inbox = 0;
  /** @type {Map<string, Function>} */
  #functions = new Map();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Starts an engine without blocking, which browsers ask of their main thread.
   * @param {BufferSource} wasm
   */
  static async load(wasm) {
    const engine = new Engine(await WebAssembly.compile(wasm));
    engine.#adopt(await WebAssembly.instantiate(engine.#module, engine.#imports()));
    return engine;
  }

  /** The size of the engine's memory, which only ever grows. */
  get memoryBytes() {
    return this.#exports?.memory.buffer.byteLength ?? 0;
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {ReturnType<Calls[Name]>}
   */
  call(name, ...args) {
    return this.watch(null, name, ...args);
  }

  /**
   * A call that reports to a watcher, which may stop it.
   * @template {keyof Calls} Name
   * @param {Watcher<ReturnType<Calls[Name]>> | null} watcher
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {ReturnType<Calls[Name]>}
   */
  watch(watcher, name, ...args) {
    this.#watcher = watcher;
    let reply;
    try {
      reply = this.#invoke(name, args);
    } catch (cause) {
      this.#exports = null;
      throw new EngineFault(`the engine failed in ${name}`, { cause });
    }
    if (reply?.refused) throw new EngineRefusal(`the engine refused the arguments of ${name}`);
    return reply;
  }

  /**
   * Text goes in as UTF-8: a string as its address, and a file's bytes as their address and length.
   * @param {string} name
   * @param {(string | number | boolean | Uint8Array)[]} args
   */
  #invoke(name, args) {
    const exports =
      this.#exports ?? this.#adopt(new WebAssembly.Instance(this.#module, this.#imports()));
    /** @type {number[]} */
    const borrowed = [];
    /** @type {number[]} */
    const numbers = [];
    for (const arg of args) {
      if (typeof arg !== "string" && !(arg instanceof Uint8Array)) {
        numbers.push(Number(arg));
        continue;
      }
      const text = typeof arg === "string" ? arg : encoder.encode(legacyHookDecode(arg));
      const room = (typeof text === "string" ? MOST_BYTES_PER_UNIT : 1) * text.length + 1;
      const fitsInbox = numbers.length === 0 && room <= INBOX_BYTES;
      const address = fitsInbox ? this.#inbox : exports.malloc(room);
      if (address === 0) throw new Error("out of memory");
      if (!fitsInbox) borrowed.push(address);
      const { memory, inbox } = this.#currentViews();
      const bytes = fitsInbox ? inbox : memory.subarray(address, address + room);
      if (typeof text === "string") {
        bytes[encoder.encodeInto(text, bytes).written] = 0;
        numbers.push(address);
      } else {
        bytes.set(text);
        numbers.push(address, text.length);
      }
    }
    if (!this.#functions.has(name))
      this.#functions.set(name, Reflect.get(exports, exportName(name)));
    const reply = this.#jsonAt(/** @type {Function} */ (this.#functions.get(name))(...numbers));
    for (const address of borrowed) exports.free(address);
    return reply;
  }

  #currentViews() {
    // Growing the memory empties the views of it.
    if (!this.#views?.memory.length) {
      const memory = new Uint8Array(/** @type {Exports} */ (this.#exports).memory.buffer);
      this.#views = { memory, inbox: memory.subarray(this.#inbox, this.#inbox + INBOX_BYTES) };
    }
    return this.#views;
  }

  /** @param {number} address */
  #jsonAt(address) {
    if (address === 0) return null;
    const { memory } = this.#currentViews();
    return JSON.parse(decoder.decode(memory.subarray(address, memory.indexOf(0, address))));
  }

  #imports() {
    return {
      env: {
        emscripten_notify_memory_growth() {},
        /** @type {(done: number, partial: number) => boolean} */
        host_should_stop: (done, partial) =>
          this.#watcher?.(done, () => this.#jsonAt(partial)) ?? false,
      },
    };
  }

  /** @param {WebAssembly.Instance} instance */
  #adopt(instance) {
    this.#exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
    this.#views = null;
    this.#functions.clear();
    this.#exports._initialize();
    this.#inbox = this.#exports.malloc(INBOX_BYTES);
    return this.#exports;
  }
}

/**
 * A watcher that stops a call once the time is up.
 * @param {number} milliseconds
 * @returns {() => boolean}
 */
export function timeLimit(milliseconds) {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() >= deadline;
}
