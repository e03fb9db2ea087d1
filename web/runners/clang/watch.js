// The host's side of an instrumented program: stops it, and finds out where it went wrong.
import { CELLS, MOST_MEMORY_BYTES, PAGE_BYTES, STACK_BYTES } from "./wasm/memory.js";

/** @import { Run, Site } from "../../../src/check/judge.js" */

const TURNS_A_TICK = 4096;
// Once the run is to stop, every turn is looked at for this long, to find the loop that is to blame.
const SEARCH_MS = 250;
// More than a search makes at one level, so that a slow recursion is not taken for an endless loop.
const ENDLESS_TURNS = 16;
const REFUSED_PAGES = 2 ** 16;

/** @type {[RegExp, Site["kind"]][]} What browsers say of a trap, or the library before it aborts. */
const KINDS = [
  [/call stack|too much recursion/i, "recursion"],
  [/by zero|integer overflow|unrepresentable/i, "divide"],
  [/out of bounds|signature|null/i, "address"],
  [/bad_alloc|bad_array_new_length|length_error/, "memory"],
  [/out_of_range/, "index"],
];

/** Thrown through the program, to end it. */
class Halt extends Error {
  /** @param {Site} site */
  constructor(site) {
    super();
    this.site = site;
  }
}

export class Watch {
  /** @type {{ buffer: ArrayBuffer }} The program's, once there is an instance. */
  memory = { buffer: new ArrayBuffer(0) };
  /** @type {Run["stopped"]} */
  stopped;
  /** @type {Site | undefined} The first fault that a check saw, and let the program go on from. */
  caught;
  #ticks = 0;
  #memoryRefused = false;
  /** @type {number | undefined} */
  #emptyDequeLine;
  /** @type {{ until: number, oldSince: number, turns: number[] } | undefined} */
  #search;

  /** @param {() => Run["stopped"]} reasonToStop */
  constructor(reasonToStop) {
    this.reasonToStop = reasonToStop;
  }

  get #line() {
    return new DataView(this.memory.buffer).getUint32(CELLS.line, true) || undefined;
  }

  /** @type {(kind: Site["kind"]) => never} */
  #halt(kind) {
    throw new Halt({ line: this.#line, kind });
  }

  /**
   * The endless loop is the one that began in the first half of the run and still turns. Those
   * inside it, and those of its helpers, began just now.
   * @type {(line: number, since: number) => number} Gives the turns until the next tick.
   */
  #tick(line, since) {
    if (!this.#search) {
      new DataView(this.memory.buffer).setUint32(CELLS.ticks, ++this.#ticks, true);
      this.stopped = this.reasonToStop();
      if (!this.stopped) return TURNS_A_TICK;
      this.#search = { until: performance.now() + SEARCH_MS, oldSince: this.#ticks / 2, turns: [] };
    }
    const { until, oldSince, turns } = this.#search;
    if (line && since <= oldSince) turns[line] = (turns[line] ?? 0) + 1;
    if (turns[line] >= ENDLESS_TURNS) throw new Halt({ line });
    if (performance.now() > until) throw new Halt({});
    return 0;
  }

  /** @param {number} address Of the message of a failed check of the C++ library. */
  #misused(address) {
    const bytes = new Uint8Array(this.memory.buffer, address);
    const message = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    const kind = /empty/.test(message) ? "empty" : "index";
    this.caught ??= { line: this.#line, kind };
    if (kind === "empty" && message.includes("deque")) this.#emptyDequeLine = this.#line;
  }

  /** What supplies.js and instrument.js make the program import. */
  imports = {
    tick: this.#tick.bind(this),
    misused: this.#misused.bind(this),
    outOfBounds: () => {
      this.caught ??= { line: this.#line, kind: "index" };
    },
    strayed: (/** @type {number} */ address) => {
      if (address >>> 0 >= PAGE_BYTES) this.#halt("address");
      // GCC's deque has room for elements even when it is new, so reading one does not crash there.
      if (!this.#line || this.#line !== this.#emptyDequeLine) this.#halt("null");
    },
    noReturn: () => this.#halt("no-return"),
    overflowed: (/** @type {number} */ from, /** @type {number} */ to) =>
      this.#halt(Math.abs(from - to) > STACK_BYTES / 2 ? "memory" : "recursion"),
    mayGrow: (/** @type {number} */ pages) => {
      if (this.memory.buffer.byteLength + pages * PAGE_BYTES <= MOST_MEMORY_BYTES) return pages;
      this.#memoryRefused = true;
      return REFUSED_PAGES;
    },
  };

  /**
   * @param {unknown} error What ended the program.
   * @param {string} lastWords The last line of its standard error.
   * @returns {Site}
   */
  siteOf(error, lastWords) {
    if (this.stopped) return error instanceof Halt ? error.site : {};
    const aborted = /unreachable/i.test(String(error));
    const told = aborted ? (/\w+ was thrown/.exec(lastWords)?.[0] ?? "") : String(error);
    const kind = KINDS.find(([words]) => words.test(told))?.[1] ?? (aborted ? "abort" : undefined);
    const site = error instanceof Halt ? error.site : { line: this.#line, kind };
    if (this.#memoryRefused) return { ...site, kind: "memory" };
    // A wild access is what comes of the fault that was caught, so there is only one to tell of.
    const { caught } = this;
    if (!caught || (site.kind !== "address" && site.kind !== "null")) return site;
    this.caught = undefined;
    return caught;
  }
}
