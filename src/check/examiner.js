// Puts tests to the student's program, and remembers them all.

import { Ahead } from "./ahead.js";
import { judge } from "./judge.js";

/** @import { Fault, Run, Verdict } from "./judge.js" */
/** @import { Subject } from "./subject.js" */

/** @typedef {"pack" | "edges" | "random" | "large"} Stage */

/**
 * @typedef {{ stage: Stage | "running", count: number } | { stage: "shrinking" | "narrowing" }
 *   } Progress The count is that of a stage's tests, or of the runs with the one that starts.
 */

/**
 * What the command or the page supplies. Either function may throw, to end the check.
 * @typedef {object} Host
 * @property {(input: string) => Promise<Run | undefined>} run Runs the program once. A host that
 *   only recalls runs made elsewhere declines any other input, and the test is skipped.
 * @property {number} [jobs] How many runs it may be asked for at once; 1, if left out.
 * @property {boolean} [isolated] Whether those runs each have a folder of their own.
 * @property {string[]} [prepared] The codes of the tests that such a host has, smallest first.
 * @property {(input: string, watch: import("./trace-records.js").Watch) => Promise<unknown>} [trace] Runs
 *   the program once, and records its boards or gears.
 * @property {(examiner: Examiner, trial: Trial) => Promise<import("./inside.js").Inside | undefined>} [followTrace]
 *   Comes with `trace`, from trace.js.
 * @property {(progress: Progress) => void | Promise<void>} report Is waited for, so that the host
 *   can hear an interruption between one long search and the next.
 */

/** @typedef {Verdict & { code: string, input: string, expected: number, run: Run }} Trial */
/** @typedef {Trial & { fault: Fault }} FailedTrial */
/** @typedef {(trial: Trial | undefined) => trial is FailedTrial} Fails */

// Hundreds of runs are kept, and each may have printed megabytes of boards.
const KEPT_OUTPUT = 4096;

/**
 * @param {Trial | undefined} trial
 * @returns {trial is FailedTrial}
 */
export const failed = (trial) => trial?.fault !== undefined;

/**
 * Whether the number that the program meant is wrong, whatever else it printed.
 * @param {Trial | undefined} trial
 * @returns {trial is FailedTrial}
 */
export const miscounted = (trial) =>
  trial?.meant !== undefined && trial.meant !== String(trial.expected);

export class Examiner {
  /** @type {Map<string, Trial>} By test code, in the order run. */
  trials = new Map();
  /** @type {Set<string>} The tests that the host declined, or the engine could not solve in time. */
  skipped = new Set();
  #ahead;

  /**
   * @param {Subject} subject
   * @param {Host} host
   */
  constructor(subject, host) {
    this.subject = subject;
    this.host = host;
    this.#ahead = new Ahead(host, (code) => this.#attempt(code));
  }

  /** @param {string} code */
  #isNew = (code) => !this.trials.has(code) && !this.skipped.has(code);

  /**
   * @param {string} code
   * @returns {Promise<Trial | undefined>}
   */
  async #attempt(code) {
    const { subject, host } = this;
    await host.report({ stage: "running", count: this.trials.size + this.#ahead.ready.size + 1 });
    const expected = subject.answer(code);
    if (expected === undefined) return undefined;
    const input = subject.input(code);
    const whole = await host.run(input);
    if (!whole) return undefined;
    const stdout = structuredClone(whole.stdout.slice(0, KEPT_OUTPUT));
    const run = { ...whole, stdout, stderrStart: undefined };
    return { code, input, expected, run, ...judge(whole, [expected], subject.form) };
  }

  /**
   * Puts a test to the program, unless that has been done. A skipped test gives undefined.
   * @param {string} code
   */
  async ask(code) {
    if (this.#isNew(code)) {
      const trial = await this.#ahead.take(code);
      if (trial) this.trials.set(code, trial);
      else this.skipped.add(code);
    }
    return this.trials.get(code);
  }

  /**
   * Asks in order, as far as the first trial that is enough, which it gives.
   * @param {string[]} codes
   * @param {import("./ahead.js").IsEnough} isEnough
   */
  async askUntil(codes, isEnough) {
    for (const [index, code] of codes.entries()) {
      if (this.#isNew(code)) {
        await this.#ahead.prepare(codes.slice(index).filter(this.#isNew), isEnough);
      }
      const trial = await this.ask(code);
      if (isEnough(trial)) return trial;
    }
    return undefined;
  }

  /** Some ways of reading leave no trace, so the output must be the same every time, too. */
  ignoresInput() {
    const runs = [...this.trials.values()].map(({ run }) => run);
    return runs.every(({ readInput, stdout }) => !readInput && stdout === runs[0].stdout);
  }

  /** The first fault that the program went on from, as it may on the judge. */
  caught() {
    const trial = [...this.trials.values()].find(({ run }) => run.caught);
    return trial && { ...trial.run.caught, input: trial.input };
  }

  /** An input that the program gave no number for, other than by printing too much. */
  unanswered() {
    return [...this.trials.values()].find(
      ({ meant, fault }) => !meant && fault !== "endless-output" && fault !== "endless-errors",
    )?.input;
  }
}
