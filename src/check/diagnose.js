// Runs the tests that the inquiry asks for, and sums up what they showed.

import { NO_ANSWER, numberOfOutcome } from "../api/debug.js";
import { timeLimit } from "../api/engine.js";
import { miscounted } from "./examiner.js";
import { inquire } from "./inquiry.js";
import { lookInside } from "./inside.js";
import { shrink } from "./shrink.js";

/** @import { Clue, WrongCommand } from "../api/clues.js" */
/** @import { Cause, Observation, Suspect } from "../api/debug.js" */
/** @import { Seen } from "../api/printed.js" */
/** @import { Examiner, FailedTrial } from "./examiner.js" */

/** @typedef {{ input: string, expected: number, got: number }} Witness */

/**
 * @typedef {object} Fitted
 * @property {"fitted"} kind
 * @property {Witness} counterexample
 * @property {boolean} fromLastLine Whether its answer was read from below other output.
 * @property {Cause} [cause]
 * @property {Suspect[]} possible The mistakes that fit, but have not predicted the program.
 * @property {(Clue & { runs: Witness[] })[]} clues
 * @property {WrongCommand} [wrongCommand]
 * @property {Seen} [seen]
 * @property {import("../api/traced.js").TracedCommand} [tracedCommand]
 * @property {import("../api/traced.js").Trace} [trace]
 * @property {string} [unanswered] An input for which the program also gave no answer.
 */

const DIAGNOSING_MS = 120_000;
// Each test that a host declines brings another in its place.
const MOST_PREPARED_ROUNDS = 20;
// A rule that fits by chance seldom outlasts these, and then the rest of its tests are spared.
const FIRST_TESTS = 6;
// A cause supplies a test with little left to take away, so only the boldest cuts are worth a run.
const PATIENCE_WITH_CAUSE = 8;

/**
 * Every test so far. One that was skipped counts as unanswered, so that it is not asked again.
 * @param {Examiner} examiner
 * @param {string} [first] The code to put first, as the page does with the user's own input.
 * @returns {Observation[]}
 */
export function observationsOf({ trials, skipped }, first) {
  const codes = new Set([...(first ? [first] : []), ...trials.keys(), ...skipped]);
  return [...codes].map((code) => ({
    code,
    ask: "x",
    outcome: trials.get(code)?.meant ?? NO_ANSWER,
  }));
}

/**
 * Goes on until nothing is left to ask, and the smallest failing test stands first. Shrinking waits
 * until the search for a cause is over.
 * @param {Examiner} examiner
 * @param {string} failing
 */
async function holdInquiry(examiner, failing) {
  const { call, anyCode, limit } = examiner.subject;
  const timeIsUp = timeLimit(DIAGNOSING_MS);
  for (let first = failing, isShrunk = false, idleRounds = 0, round = 0; ; round++) {
    const observations = observationsOf(examiner, first);
    const inquiry = inquire(call, { anyCode, limit, byHand: false }, observations);
    if (!inquiry) throw new Error("nothing stops the engine here");
    const isInVain = examiner.host.prepared && round >= MOST_PREPARED_ROUNDS;
    const tests = timeIsUp() || isInVain ? [] : inquiry.tests;
    first = observations[inquiry.failing ?? 0].code;
    if (!isShrunk && (tests.length === 0 || inquiry.purpose === "clue")) {
      const start = /** @type {FailedTrial} */ (
        examiner.trials.get(inquiry.cause ? first : failing)
      );
      const patience = inquiry.cause && PATIENCE_WITH_CAUSE;
      first = (await shrink(examiner, start, miscounted, patience)).code;
      isShrunk = true;
      continue;
    }
    // A new first test can change which is the smallest explained, but is tried only once.
    if (tests.length === 0 && (!inquiry.failing || idleRounds++ > 0))
      return { inquiry, observations };
    await examiner.askUntil(round === 0 ? tests.slice(0, FIRST_TESTS) : tests, timeIsUp);
  }
}

/**
 * @param {Examiner} examiner
 * @param {FailedTrial} failure A test for which the program meant a wrong number.
 * @returns {Promise<{ trial: FailedTrial, diagnosis: Fitted, evidence: Observation[] }>} The
 *   evidence is what a link needs, besides the trial, for the page to show the same.
 */
export async function diagnose(examiner, failure) {
  await examiner.host.report({ stage: "narrowing" });
  const { inquiry, observations } = await holdInquiry(examiner, failure.code);
  const { cause, possible, clues, wrongCommand, grounds } = inquiry;
  /** @param {number} index */
  const trialAt = (index) =>
    /** @type {FailedTrial} */ (examiner.trials.get(observations[index].code));
  /** @type {(index: number) => Witness} */
  function witness(index) {
    const { input, expected } = trialAt(index);
    return { input, expected, got: Number(numberOfOutcome(observations[index].outcome)) };
  }
  const trial = trialAt(0);
  const witnesses = [...clues, wrongCommand].flatMap((shown) => shown?.witnesses ?? []);
  const needed = new Set([...grounds, ...witnesses]);
  return {
    trial,
    diagnosis: {
      kind: "fitted",
      counterexample: witness(0),
      fromLastLine: trial.outcome === undefined,
      cause,
      possible: cause ? [] : possible,
      clues: clues.map((clue) => ({ ...clue, runs: clue.witnesses.map(witness) })),
      wrongCommand,
      ...(await lookInside(examiner, trial)),
      unanswered: examiner.unanswered(),
    },
    evidence: observations.filter((_, index) => index > 0 && needed.has(index)),
  };
}
