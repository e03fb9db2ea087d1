// A program in the sandbox, as the examining worker sees it. A runtime that has died is started
// again, with the same program.
import { PACK_NAMES } from "../contract/pack-names.js";
import { Remote, RuntimeLost } from "./remote.js";
import { builtOf, runOf } from "./replies.js";

/** @import { Launch } from "../../../src/check/sources/files.js" */
/** @import { PackName, Runtime } from "../contract/types.js" */

/** @typedef {Parameters<Runtime["build"]>[0]} Program */

// Generous, for a slow laptop: these only end a wait that would never end.
const STARTING_SECONDS = 120;
const BUILDING_SECONDS = 180;
// A runtime stops a run itself, unless the program is stuck inside one operation. Clang's may stop
// to build a slow program again, optimised.
const GRACE_SECONDS = { python: 5, clang: BUILDING_SECONDS };

export class Sandbox {
  /** @type {Remote | undefined} */
  #remote;
  /** @type {PackName | undefined} */
  #pack;
  /** @type {Program} */
  #program = { language: "python", source: "" };

  /**
   * @param {(pack: PackName) => Promise<MessagePort>} open Ends the runtime before, if any.
   * @param {() => void} close
   */
  constructor(open, close) {
    this.open = open;
    this.close = close;
  }

  /** A stuck runtime would keep a core busy, and a dead one its memory. */
  #discard() {
    this.#remote = undefined;
    this.close();
  }

  /**
   * @param {Program} program
   * @param {() => void} [onStarted]
   */
  async build(program, onStarted) {
    const pack = PACK_NAMES[program.language];
    if (!pack) throw new Error(`no pack runs ${program.language}`);
    if (!this.#remote || pack !== this.#pack) {
      this.#remote = new Remote(await this.open(pack));
      this.#pack = pack;
      await this.#remote.next(STARTING_SECONDS);
    }
    onStarted?.();
    this.#program = program;
    return builtOf(await this.#remote.call("build", program, BUILDING_SECONDS));
  }

  /** @type {(name: "run" | "trace", launch: any) => Promise<any>} */
  async #launch(name, launch) {
    if (!this.#remote) await this.build(this.#program);
    try {
      const seconds = launch.seconds + GRACE_SECONDS[this.#pack ?? "python"];
      const reply = await this.#remote?.call(name, launch, seconds);
      if (reply?.spent) this.#discard();
      return reply;
    } catch (error) {
      this.#discard();
      if (name === "trace") return undefined;
      if (error instanceof RuntimeLost && error.silent) return { stopped: "hang" };
      throw error;
    }
  }

  /** @param {Launch} launch */
  run = async (launch) => runOf(await this.#launch("run", launch));

  /** @type {Required<Runtime>["trace"]} It gives undefined if the runtime was lost. */
  trace = (launch) => this.#launch("trace", launch);
}
