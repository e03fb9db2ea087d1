// Puts tests to the student's program, judges each run, and remembers them all.

import { setImmediate } from "node:timers/promises";
import { outcomeOfNumber } from "../api/debug.js";
import { runProgram } from "../cli/processes/run.js";
import { showStatus } from "../cli/terminal/output.js";
import { words } from "../cli/words/index.js";

/** @import { Program, Run } from "../cli/processes/run.js" */
/** @import { Subject } from "./subject.js" */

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
   * @param {Program} program
   */
  constructor(subject, program) {
    this.subject = subject;
    this.program = program;
  }

  /**
   * Runs a test at most once. A skipped test gives undefined.
   * @param {string} code
   */
  async ask(code) {
    if (this.trials.has(code) || this.skipped.has(code)) return this.trials.get(code);
    showStatus(words.check.running(this.trials.size + 1));
    const expected = this.subject.answer(code);
    if (expected === undefined) {
      this.skipped.add(code);
      // Lets a Ctrl+C be heard between one long search and the next.
      await setImmediate(undefined, { signal: this.program.interruption });
      return undefined;
    }
    const input = this.subject.input(code);
    const run = await runProgram(this.program, input);
    this.trials.set(code, { code, input, expected, run, ...judge(run, expected) });
    return this.trials.get(code);
  }

  /** Some ways of reading leave no trace, so the output must be the same every time, too. */
  ignoresInput() {
    const runs = [...this.trials.values()].map(({ run }) => run);
    return runs.every(({ readInput, stdout }) => !readInput && stdout === runs[0].stdout);
  }
}
