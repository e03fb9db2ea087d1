// Examines a student's program. It knows neither Node nor the page: it is handed a way to run the
// program, and returns codes and numbers, not sentences.

import { diagnose } from "./diagnose.js";
import { Examiner } from "./examiner.js";
import { chooseTests, firstFailure, shrink } from "./hunt.js";
import { subjectOf } from "./subject.js";

/** @import { Engine } from "../api/engine.js" */
/** @import { View } from "../api/link.js" */
/** @import { Puzzle } from "../api/types.js" */
/** @import { Diagnosis } from "./diagnose.js" */
/** @import { FailedTrial, Host } from "./examiner.js" */

/**
 * @typedef {object} Finding
 * @property {FailedTrial} trial The smallest failing test that was found.
 * @property {Diagnosis} [diagnosis] For a wrong answer.
 * @property {Partial<View>} view Shows it in the page, in a link to the trial's code.
 */

/**
 * @param {Engine} engine
 * @param {{ puzzle: Puzzle, limit: number, seed: number }} task The move limit is for 2048.
 * @param {Host} host
 * @returns {Promise<{ tests: number, skipped: number, finding?: Finding }>}
 */
export async function checkProgram(engine, { puzzle, limit, seed }, host) {
  const examiner = new Examiner(subjectOf(engine, puzzle, limit), host);
  const finding = await examine(examiner, seed);
  return { tests: examiner.trials.size, skipped: examiner.skipped.size, finding };
}

/** @type {(examiner: Examiner, seed: number) => Promise<Finding | undefined>} */
async function examine(examiner, seed) {
  const { limit } = examiner.subject;
  const tests = chooseTests(examiner.subject, seed);
  const failure = await firstFailure(examiner, tests);
  if (!failure) return undefined;

  let trial = await shrink(examiner, failure);
  if (trial.outcome && examiner.ignoresInput()) trial = { ...trial, fault: "input-unread" };
  const diagnosis =
    trial.fault === "wrong-answer" ? await diagnose(examiner, trial, tests) : undefined;
  /** @type {Partial<View>} */
  const view =
    diagnosis?.kind === "fitted"
      ? { mode: "debug", limit, printed: trial.outcome, tests: diagnosis.evidence }
      : { mode: "solve", limit };
  return { trial, diagnosis, view };
}
