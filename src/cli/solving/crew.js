// Solves many boards on several cores. Each thread takes the first board that nobody has taken.

import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";

/** @import { Result, Task } from "./solve.js" */

/**
 * @typedef {object} Orders What a worker is started with.
 * @property {WebAssembly.Module} module
 * @property {string[]} codes
 * @property {Task} task
 * @property {Int32Array} taken How many boards have been taken, in shared memory.
 */

/** Less work than this is done before a worker would have started. */
const WORTH_STARTING_MS = 150;
/** Until then the engine is still being compiled, and its pace says little. */
const WARMING_UP_MS = 30;
/** Each may take 256 MiB. */
const MOST_WORKERS = 7;

export class Crew {
  #orders;
  #spareCores;
  #solveHere;
  #start = performance.now();
  /** @type {Set<Worker> | null} */
  #workers = null;
  /** @type {Map<number, Result>} */
  #results = new Map();
  #wake = () => {};

  /**
   * @param {Omit<Orders, "taken">} work
   * @param {number} spareCores
   * @param {(code: string, meanwhile: () => void) => Result} solveHere
   */
  constructor(work, spareCores, solveHere) {
    this.#orders = { ...work, taken: new Int32Array(new SharedArrayBuffer(4)) };
    this.#spareCores = spareCores;
    this.#solveHere = solveHere;
  }

  /** @param {number} index Asked for in order. */
  async resultOf(index) {
    const { codes, taken } = this.#orders;
    for (;;) {
      if (this.#workers) await setImmediate(); // lets their messages in
      const result = this.#results.get(index);
      if (result) return result;
      this.#startIfWorthwhile();
      const next = Atomics.add(taken, 0, 1);
      if (next >= codes.length && this.#workers?.size) {
        await new Promise((resolve) => {
          this.#wake = () => resolve(null);
        });
      } else {
        // With nothing left to take, this is a board whose worker has died.
        const mine = next < codes.length ? next : index;
        this.#results.set(
          mine,
          this.#solveHere(codes[mine], () => this.#startIfWorthwhile()),
        );
      }
    }
  }

  dismiss() {
    for (const worker of this.#workers ?? []) worker.terminate();
  }

  #startIfWorthwhile() {
    const spent = performance.now() - this.#start;
    const taken = Atomics.load(this.#orders.taken, 0);
    const left = this.#orders.codes.length - taken;
    const ahead = (spent / Math.max(taken, 1)) * left;
    if (this.#workers || spent < WARMING_UP_MS || ahead < WORTH_STARTING_MS) return;
    const length = Math.min(this.#spareCores, left, MOST_WORKERS);
    this.#workers = new Set(Array.from({ length }, () => this.#startWorker()));
  }

  #startWorker() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData: this.#orders,
    });
    worker.on("message", ({ index, result }) => {
      this.#results.set(index, result);
      this.#wake();
    });
    // Its board is solved again here, so a fault of the engine is reported in its turn.
    worker.on("error", () => {});
    worker.on("exit", () => {
      this.#workers?.delete(worker);
      this.#wake();
    });
    return worker;
  }
}
