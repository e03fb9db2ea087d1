// A program in the sandbox, as the examining worker sees it. A runtime that has died is started
// again, with the same program.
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

  /** @param {(pack: PackName) => Promise<MessagePort>} open Ends the runtime before, if any. */
  constructor(open) {
    this.open = open;
  }

  /**
   * @param {Program} program
   * @param {() => void} [onStarted]
   */
  async build(program, onStarted) {
    const pack = program.language === "python" ? "python" : "clang";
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
      if (reply?.spent) this.#remote = undefined;
      return reply;
    } catch (error) {
      this.#remote = undefined;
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
