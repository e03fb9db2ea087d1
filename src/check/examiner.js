// Puts tests to the student's program, judges each run, and remembers them all.

import { outcomeOfNumber } from "../api/debug.js";

/** @import { Subject } from "./subject.js" */

/**
 * @typedef {object} Run
 * @property {string} stdout
 * @property {string} stderr Its end only.
 * @property {number | null} status
 * @property {string | null} signal
 * @property {"hang" | "endless-output" | "endless-errors"} [stopped] Why it had to be ended.
 * @property {boolean} readInput
 */

/**
 * @typedef {{ stage: "pack" | "edges" | "random" | "running" | "skipped", count: number }
 *   | { stage: "shrinking" | "narrowing" }} Progress The count is that of a stage's tests, of the
 *   runs with the one that starts, or of the tests skipped.
 */

/**
 * What the command or the page supplies. Either function may throw, to end the check.
 * @typedef {object} Host
 * @property {(input: string) => Promise<Run>} run Runs the program once.
 * @property {(progress: Progress) => void | Promise<void>} report Is waited for, so that the host
 *   can hear an interruption between one long search and the next.
 */

/**
 * @typedef {NonNullable<Run["stopped"]> | "crash" | "no-output" | "not-a-number" | "extra-output"
 *   | "wrong-answer" | "input-unread"} Fault
 */

/**
 * @typedef {object} Trial
 * @property {string} code
 * @property {string} input
 * @property {number} expected
 * @property {Run} run
 * @property {string} [outcome] The program's answer, if it gave one.
 * @property {Fault} [fault]
 */

/** @typedef {Trial & { fault: Fault }} FailedTrial */

/**
 * @param {Trial | undefined} trial
 * @returns {trial is FailedTrial}
 */
export const failed = (trial) => trial?.fault !== undefined;

/** @type {(run: Run, expected: number) => Pick<Trial, "outcome" | "fault">} */
function judge({ stopped, status, stdout }, expected) {
  if (stopped) return { fault: stopped };
  if (status !== 0) return { fault: "crash" };
  const [first, second] = stdout.trim().split(/\s+/, 2);
  if (first === "") return { fault: "no-output" };
  // A judge compares text, so 08, +8 and 8.0 are not 8.
  const outcome = /^(0|-?[1-9]\d*)$/.test(first) ? outcomeOfNumber(first) : null;
  if (outcome === null) return { fault: "not-a-number" };
  if (second !== undefined) return { fault: "extra-output" };
  return outcome === String(expected) ? { outcome } : { outcome, fault: "wrong-answer" };
}

export class Examiner {
  /** @type {Map<string, Trial>} By test code, in the order run. */
  trials = new Map();
  /** @type {Set<string>} The tests whose answers the engine could not prove in time. */
  skipped = new Set();

  /**
   * @param {Subject} subject
   * @param {Host} host
   */
  constructor(subject, host) {
    this.subject = subject;
    this.host = host;
  }

  /**
   * Runs a test at most once. A skipped test gives undefined.
   * @param {string} code
   */
  async ask(code) {
    if (this.trials.has(code) || this.skipped.has(code)) return this.trials.get(code);
    await this.host.report({ stage: "running", count: this.trials.size + 1 });
    const expected = this.subject.answer(code);
    if (expected === undefined) {
      this.skipped.add(code);
      await this.host.report({ stage: "skipped", count: this.skipped.size });
      return undefined;
    }
    const input = this.subject.input(code);
    const run = await this.host.run(input);
    this.trials.set(code, { code, input, expected, run, ...judge(run, expected) });
    return this.trials.get(code);
  }

  /** Some ways of reading leave no trace, so the output must be the same every time, too. */
  ignoresInput() {
    const runs = [...this.trials.values()].map(({ run }) => run);
    return runs.every(({ readInput, stdout }) => !readInput && stdout === runs[0].stdout);
  }
}
