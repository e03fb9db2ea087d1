// A program under test. It is built at first without optimising, which is quick and keeps every line
// exact, and again with it if it proves slow.
import { buildAs } from "./build.js";
import { run } from "./run.js";

/** @import { Launch } from "../../../src/check/sources/files.js" */
/** @import { Program } from "./build.js" */
/** @import { Files } from "./llvm.js" */
/** @import { Outcome } from "./run.js" */

// Optimising takes seconds, so it waits until one run or all of them have taken this long.
const PATIENT_SECONDS = { one: 1, all: 5 };

/** @type {Outcome} */
const TOO_LARGE = {
  stdout: "",
  stderr: "",
  status: null,
  signal: null,
  readInput: true,
  site: { kind: "memory" },
};

export class Subject {
  /** @type {Program | undefined} */
  #optimised;
  #isSlow = false;
  #secondsSpent = 0;
  #hasCaught = false;

  /**
   * @param {Program} plain
   * @param {Files} files
   */
  constructor(plain, files) {
    this.plain = plain;
    this.files = files;
  }

  /** The two builds of a faulty program may answer differently, so each check starts alike. */
  startOver() {
    this.#isSlow = this.#hasCaught = false;
    this.#secondsSpent = 0;
  }

  /** @type {(launch: Launch) => Promise<Outcome>} */
  async run(launch) {
    const outcome = await this.#runEither(launch);
    this.#hasCaught ||= outcome.caught !== undefined;
    return outcome;
  }

  /** @type {(launch: Launch) => Promise<Outcome>} */
  async #runEither(launch) {
    const { module, recipe } = this.plain;
    if (!module) return TOO_LARGE;
    const brief = { ...launch, seconds: Math.min(launch.seconds, PATIENT_SECONDS.one) };
    let plain;
    if (!this.#isSlow && this.#secondsSpent < PATIENT_SECONDS.all) {
      const start = performance.now();
      plain = await run(module, brief);
      this.#secondsSpent += (performance.now() - start) / 1000;
      if (!plain.timedOut || brief.seconds === launch.seconds) return plain;
    }
    this.#isSlow = true;
    this.#optimised ??= await buildAs(recipe, "-O2", this.files, 0);
    const quick = await run(this.#optimised.module ?? module, launch);
    if (!quick.site && (!quick.caught || this.#hasCaught)) return { ...quick, caught: undefined };

    // The optimiser mixes lines up, so only the plain build is believed about them.
    plain = quick.stopped ? (plain ?? (await run(module, brief))) : await run(module, launch);
    const isAlike = plain.stopped === quick.stopped && plain.site?.kind === quick.site?.kind;
    const site = isAlike ? plain.site : quick.site && { kind: quick.site.kind };
    return { ...quick, site, caught: plain.caught };
  }
}
