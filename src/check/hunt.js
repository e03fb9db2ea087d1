// Finds a test that the program fails.

import { observed } from "../api/debug.js";
import { observationsOf } from "./diagnose.js";

/** @import { Examiner, FailedTrial, Fails } from "./examiner.js" */

// A test that gets no answer rules nothing out, so the pack could go on for ever.
const MOST_PACK_ROUNDS = 12;
const SAMPLES = 12;
export const RANDOM_TESTS = 60;

/**
 * Each stage is chosen once the one before it has been passed.
 * @param {Examiner} examiner
 * @returns {Generator<["pack" | "edges" | "random", string[]]>}
 */
function* stages(examiner) {
  const { call, anyCode, limit, seed } = examiner.subject;
  const pack = () =>
    call("debugCause", anyCode, limit, observed(observationsOf(examiner)), false)?.tests ?? [];
  for (let round = 0; round < MOST_PACK_ROUNDS; round++) {
    const tests = pack();
    if (tests.length === 0) break;
    yield ["pack", tests];
  }
  const { edgeCount, tests } = call("debugHardTests", anyCode, RANDOM_TESTS, seed);
  yield ["edges", tests.slice(0, edgeCount)];
  yield ["random", [...tests.slice(edgeCount), ...(examiner.host.prepared ?? [])]];
}

/** @type {(examiner: Examiner, fails: Fails) => Promise<FailedTrial | undefined>} */
export async function firstFailure(examiner, fails) {
  const known = [...examiner.trials.values()].find(fails);
  if (known) return known;
  let reported = "";
  for (const [stage, tests] of stages(examiner)) {
    if (stage !== reported) await examiner.host.report({ stage, count: tests.length });
    reported = stage;
    for (const code of tests) {
      const trial = await examiner.ask(code);
      if (fails(trial)) return trial;
    }
  }
  return undefined;
}

/**
 * Whether a program that prints more than its answer prints the answer first, as above a timing.
 * @param {Examiner} examiner
 */
export async function answersFirst(examiner) {
  const { call, anyCode, seed } = examiner.subject;
  let lead = 0;
  for (const code of call("debugSmallTests", anyCode, SAMPLES, seed).tests) {
    const trial = await examiner.ask(code);
    if (!trial || trial.run.stopped) break;
    const right = String(trial.expected);
    lead += Number(trial.first === right) - Number(trial.meant === right);
  }
  return lead > 0;
}
